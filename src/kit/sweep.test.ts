import fc from 'fast-check';
import { expect, test } from 'vitest';
import { touches } from './shapes.ts';
import { sweep } from './sweep.ts';

const between = (min, max) => fc.integer({ min: min * 7, max: max * 7 }).map((sevenths) => sevenths / 7 + 0.001);
const place = { x: between(-30, 30), y: between(-30, 30) };
const shape = fc.oneof(
  fc.record({ ...place, radius: between(1, 12) }),
  fc.record({ ...place, width: between(1, 24), height: between(1, 24) }),
);
const moved = (it, move, time) => ({ ...it, x: it.x + move.x * time, y: it.y + move.y * time });

test('shapes that only meet do not touch, and a circle misses the corner of a box', () => {
  const box = { x: 0, y: 0, width: 10, height: 10 };
  expect([9.9, 10].map((x) => touches(box, { ...box, x }))).toEqual([true, false]);
  expect([7, 8].map((at) => touches(box, { x: at, y: at, radius: 4 }))).toEqual([true, false]);
});

test('a sweep finds the first moment at which the shapes touch', () => {
  fc.assert(
    fc.property(shape, fc.record(place), shape, fc.record(place), (a, moveA, b, moveB) => {
      const time = sweep(a, moveA, b, moveB);
      const touchingAt = (moment) => touches(moved(a, moveA, moment), moved(b, moveB, moment));
      for (let moment = 0; moment < Math.min(time - 1e-6, 1); moment += 1 / 64) if (touchingAt(moment)) return false;
      return time === Infinity || touchingAt(time + 1e-7);
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ['a still circle', { radius: 1 }, 0],
  ['a still box', { width: 2, height: 2 }, 0],
  ['an oncoming box', { width: 2, height: 2 }, -40],
  ['a fleeing circle', { radius: 1 }, 24],
])('a shot at 64 px a tick hits %s of 2 px from every offset', (_, size, targetSpeed) => {
  for (let offset = 0; offset < 64; offset += 0.25) {
    const shot = { x: -offset, y: 0, width: 1, height: 1 };
    const target = { x: 200, y: 0, ...size };
    while (sweep(shot, { x: 64, y: 0 }, target, { x: targetSpeed, y: 0 }) === Infinity && shot.x < target.x) {
      shot.x += 64;
      target.x += targetSpeed;
    }
    expect(shot.x).toBeLessThan(target.x);
  }
});

test('of two targets within one move, the nearer is hit first', () => {
  const [near, far] = [20, 40].map((x) => sweep({ x: 0, y: 0, radius: 1 }, { x: 64, y: 0 }, { x, y: 0, radius: 1 }));
  expect([near, far]).toEqual([18 / 64, 38 / 64]);
});
