import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { velocity } from '../../sim/maths.ts';
import { touches } from '../shapes.ts';
import { sweep } from '../sweep.ts';
import { Bullets } from './pool.ts';
import { strike } from './strike.ts';

const STYLES = {
  small: { radius: 1 },
  large: { radius: 9, facing: true },
  ghost: { radius: 0 },
  beam: { radius: 3, laser: { length: 100, warningTicks: 10, ticks: 20 } },
};
const ORIGIN = { x: 0, y: 0 };

const within = (low, high) => fc.integer({ min: low * 4, max: high * 4 }).map((quarters) => quarters / 4);
const place = { x: within(-60, 60), y: within(-60, 60) };
const anyShape = fc.oneof(
  fc.record({ ...place, radius: within(0, 25) }),
  fc.record({ ...place, width: within(1, 50), height: within(1, 50) }),
);
const anyShots = fc.array(
  fc.record({
    ...place,
    style: fc.constantFrom('small', 'large', 'ghost'),
    direction: within(0, 360),
    speed: within(0, 30),
  }),
  { maxLength: 80, size: 'max' },
);

function poolOf(shots) {
  const pool = new Bullets(STYLES);
  for (const shot of shots) pool.add(shot.style, shot, shot.direction, shot.speed);
  return pool;
}

describe('a pool', () => {
  test('moves its bullets, and keeps in order those that stay in the area', () => {
    const area = { x: 5, y: -5, width: 100, height: 80 };
    fc.assert(
      fc.property(anyShots, (shots) => {
        const pool = poolOf(shots);
        pool.move(area);
        const moved = shots.map(({ x, y, style, direction, speed }) => {
          const step = velocity(direction, speed);
          return { x: x + step.x, y: y + step.y, radius: STYLES[style].radius };
        });
        expect(pool.circles()).toEqual(moved.filter(({ x, y }) => Math.abs(x - 5) <= 50 && Math.abs(y + 5) <= 40));
      }),
    );
  });

  test('hits, grazes once and cancels just the bullets that touch a shape', () => {
    fc.assert(
      fc.property(anyShots, anyShape, (shots, shape) => {
        const pool = poolOf(shots);
        const all = pool.circles();
        const touching = all.filter((circle) => circle.radius > 0 && touches(circle, shape));
        expect([pool.graze(shape), pool.graze(shape), pool.hits(shape)]).toEqual([touching.length, 0, touching.length]);
        const shown = [];
        expect(pool.cancel(shape, ({ x, y, radius }) => shown.push({ x, y, radius }))).toBe(touching.length);
        expect(shown).toEqual(touching);
        expect(pool.circles()).toEqual(all.filter((circle) => !touching.includes(circle)));
      }),
    );
  });

  test('remembers a graze when other bullets leave', () => {
    const pool = new Bullets(STYLES);
    pool.add('small', { x: 50, y: 0 }, 0, 0);
    pool.add('small', ORIGIN, 0, 0);
    expect(pool.graze({ ...ORIGIN, radius: 5 })).toBe(1);
    pool.move({ ...ORIGIN, width: 20, height: 20 });
    expect([pool.count, pool.graze({ ...ORIGIN, radius: 5 })]).toEqual([1, 0]);
  });

  test('grows without losing a bullet, and copies only those that live', () => {
    const pool = new Bullets(STYLES);
    for (let x = 0; x < 50_000; x++) pool.add('small', { x, y: 0 }, 180, 1);
    expect(pool.circles().every(({ x }, index) => x === index)).toBe(true);
    pool.update(({ x }) => x < 3);
    const twin = pool.clone();
    twin.move();
    expect(twin.motion.buffer.byteLength).toBeLessThan(2000);
    expect([pool, twin].map((each) => each.circles().map(({ y }) => y))).toEqual([
      [0, 0, 0],
      [1, 1, 1],
    ]);
  });

  test('lets update steer a bullet, and cancel add new ones', () => {
    const pool = poolOf([{ ...ORIGIN, style: 'small', direction: 0, speed: 1 }]);
    pool.update((bullet) => Object.assign(bullet, { dx: 2, dy: 0 }));
    pool.move();
    pool.cancel(undefined, (bullet) => {
      for (let spark = 0; spark < 40; spark++) pool.add('ghost', bullet, 0, 0);
    });
    expect(pool.circles()).toEqual(Array(40).fill({ x: 2, y: 0, radius: 0 }));
  });

  test('names a wrong style or number', () => {
    const pool = new Bullets(STYLES);
    expect(() => pool.add('smal', ORIGIN, 0, 1)).toThrow('Unknown bullet style "smal". Use one of: small');
    expect(() => pool.add('small', ORIGIN, undefined, 1)).toThrow('direction undefined');
    expect(() => new Bullets({ orb: { size: 2 } })).toThrow('"orb" needs a radius');
  });
});

describe('a laser', () => {
  test('is harmless while it warns and opens, then burns along its length until it ends', () => {
    const pool = new Bullets(STYLES);
    pool.add('beam', ORIGIN, 90, 0);
    const burning = [];
    let grazes = 0;
    for (let tick = 1; tick <= 40; tick++) {
      pool.move();
      if (pool.hits({ x: 99, y: 3.5, radius: 1 })) burning.push(tick);
      grazes += pool.graze({ x: 50, y: 10, radius: 8 });
      expect(pool.hits({ x: 50, y: 4.5, radius: 1 }) + pool.hits({ x: 105, y: 0, radius: 1 })).toBe(0);
    }
    expect([burning[0], burning.at(-1), grazes, pool.lasers]).toEqual([14, 29, 2, []]);
  });

  test('sweeps only once its warning is over, and goes when everything is cancelled', () => {
    const pool = new Bullets(STYLES);
    pool.add('beam', ORIGIN, 90, 2);
    for (let tick = 0; tick < 15; tick++) pool.move();
    const twin = pool.clone();
    pool.move();
    pool.cancel();
    expect([twin.lasers[0].direction, pool.lasers]).toEqual([100, []]);
  });
});

describe('strike', () => {
  test('offers each shot the targets on its path in order, as testing every pair would', () => {
    fc.assert(
      fc.property(anyShots, fc.array(anyShape, { maxLength: 30, size: 'max' }), (shots, targets) => {
        const pool = poolOf(shots);
        const isSolid = (target) => targets.indexOf(target) % 3 === 0;
        const expected = [];
        const survivors = poolOf(shots);
        survivors.update(({ x, y, dx, dy, radius }) => {
          const timeOf = (target) => {
            const start = { x: x - target.x - dx, y: y - target.y - dy, radius };
            return radius > 0 ? sweep(start, { x: dx, y: dy }, { ...target, ...ORIGIN }) : Infinity;
          };
          const met = targets.filter((target) => timeOf(target) < Infinity).sort((a, b) => timeOf(a) - timeOf(b));
          return !met.some((target) => expected.push([x, y, target]) && isSolid(target));
        });
        const offered = [];
        strike(pool, targets, (target, { x, y }) => offered.push([x, y, target]) && isSolid(target));
        expect(offered).toEqual(expected);
        expect(pool.circles()).toEqual(survivors.circles());
      }),
    );
  });
});
