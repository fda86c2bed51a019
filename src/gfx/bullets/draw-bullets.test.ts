import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rasterise } from '../../game/picture.ts';
import { Bullets } from '../../kit/bullets/pool.ts';
import { toPixel } from '../colour.ts';
import { Gfx } from '../gfx.ts';
import { sprite } from '../sprite.ts';
import { drawBullets } from './draw-bullets.ts';

const SPRITES = {
  arrow: sprite({ r: 'red', b: 'blue' }, '.r.\nrrr\n.b.\n.b.\n\n.b.\nbbb\n.r.\n.r.', 2),
  block: sprite({ g: 'green', y: 'yellow' }, 'ggy\nggg'),
};
const STYLES = {
  arrow: { radius: 1, sprite: 'arrow', facing: true },
  block: { radius: 0, sprite: 'block', spin: 30 },
  unseen: { radius: 0 },
  plain: { radius: 3, colour: 'cyan' },
  beam: { radius: 4, colour: 'red', laser: { length: 100, warningTicks: 10, ticks: 20 } },
};

function canvas(time = 0) {
  const gfx = new Gfx(40, 30, SPRITES);
  gfx.time = time;
  gfx.clear();
  return gfx;
}

test('a pool looks the same as its sprites drawn one by one, through a camera and at the edges', () => {
  const near = fc.integer({ min: -40, max: 200 }).map((quarters) => quarters / 4);
  const justShort = near.map((place) => place - 1e-9);
  const position = fc.oneof(
    { arbitrary: near, weight: 9 },
    { arbitrary: justShort, weight: 5 },
    fc.constantFrom(-32_758, -9000, 32_778, 65_546),
  );
  const style = fc.constantFrom('arrow', 'block', 'unseen');
  const shots = fc.array(fc.record({ x: position, y: position, style, direction: fc.nat(359) }), { size: 'medium' });
  fc.assert(
    fc.property(shots, fc.nat(20), fc.constantFrom(1, 0.5), (fired, time, alpha) => {
      const [bulk, single] = [canvas(time), canvas(time)];
      const pool = new Bullets(STYLES);
      for (const gfx of [bulk, single]) gfx.camera(3, -2);
      for (const shot of fired) {
        pool.add(shot.style, shot, shot.direction, 0);
        const angle = shot.style === 'arrow' ? shot.direction : time * 30;
        if (shot.style !== 'unseen') single.sprite(shot.style, shot, { angle, alpha });
      }
      drawBullets(bulk, pool, alpha);
      expect(rasterise(bulk).pixels.join()).toBe(rasterise(single).pixels.join());
    }),
    { numRuns: 40 },
  );
});

test('pools keep their place among other things, and are drawn as they were at the call', () => {
  const layer = fc.record({ x: fc.nat(12), style: fc.constantFrom('arrow', 'block'), isPool: fc.boolean() });
  const bulk = canvas();
  fc.assert(
    fc.property(fc.array(layer), (layers) => {
      const single = canvas();
      const pool = new Bullets(STYLES);
      bulk.clear();
      for (const { x, style, isPool } of layers) {
        single.sprite(style, { x, y: 9 });
        pool.add(style, { x, y: 9 }, 0, 0);
        if (isPool) drawBullets(bulk, pool);
        else bulk.sprite(style, { x, y: 9 });
        pool.cancel();
      }
      expect(rasterise(bulk).pixels.join()).toBe(rasterise(single).pixels.join());
    }),
    { numRuns: 40 },
  );
});

test('bullets keep their pixels far out in a large world', () => {
  const pictureAt = (left) => {
    const gfx = canvas();
    const pool = new Bullets(STYLES);
    for (let x = 0; x < 40; x += 5.25) pool.add('block', { x: left + x, y: x / 2 }, 0, 0);
    gfx.camera(left, 0);
    drawBullets(gfx, pool);
    return rasterise(gfx).pixels.join();
  };
  expect(pictureAt(1e9)).toBe(pictureAt(0));
  expect(pictureAt(0)).not.toBe(rasterise(canvas()).pixels.join());
});

test("a style with an unknown sprite throws, and leaves nothing of an earlier frame's bullets", () => {
  const styles = { block: STYLES.block, lost: { radius: 1, sprite: 'lost' } };
  const [gfx, expected] = [canvas(), canvas()];
  const [earlier, faulty] = [new Bullets(styles), new Bullets(styles)];
  earlier.add('block', { x: 30, y: 9 }, 0, 0);
  drawBullets(gfx, earlier);
  gfx.clear();
  for (const style of ['block', 'lost']) faulty.add(style, { x: 10, y: 9 }, 0, 0);
  expect(() => drawBullets(gfx, faulty)).toThrow('Unknown sprite "lost"');
  expected.sprite('block', { x: 10, y: 9 });
  expect(rasterise(gfx).pixels.join()).toBe(rasterise(expected).pixels.join());
});

function pixelsDown(pool) {
  const gfx = canvas();
  drawBullets(gfx, pool);
  const { pixels } = rasterise(gfx);
  return (y) => pixels[y * 40 + 30];
}

test('a style with no sprite has a white core in its colour', () => {
  const pool = new Bullets(STYLES);
  pool.add('plain', { x: 30.5, y: 15.5 }, 0, 0);
  expect([15, 12, 9].map(pixelsDown(pool))).toEqual(['white', 'cyan', 'black'].map(toPixel));
});

test('a laser shows faintly where it will burn, and then fully', () => {
  const pool = new Bullets(STYLES);
  pool.add('beam', { x: 0, y: 15 }, 90, 0);
  const red = pixelsDown(pool)(18) & 255;
  expect(red).toBeGreaterThan(0);
  expect(red).toBeLessThan(60);
  for (let tick = 0; tick < 14; tick++) pool.move();
  expect([15, 18, 25].map(pixelsDown(pool))).toEqual(['white', 'red', 'black'].map(toPixel));
});
