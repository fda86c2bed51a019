import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { CATALOGUE } from '../../games/catalogue.ts';
import { buildPage, launch, serve, WEBGL_FLAGS } from '../support/browser.ts';

const FRAMES_A_GAME = 24;

let page: import('playwright-core').Page;
beforeAll(async () => {
  const url = await serve(await buildPage(fileURLToPath(new URL('fixtures/page', import.meta.url))));
  page = await (await launch(WEBGL_FLAGS)).newPage();
  await page.goto(url);
});

function expectAlike(differences) {
  expect(differences.length).toBeGreaterThan(0);
  expect(differences.filter(({ opaque, blended }) => opaque > 0 || blended > 2)).toEqual([]);
}

test.each([...CATALOGUE.keys()])('both back ends draw the same frames from all through %s', async (id) => {
  const bytes = [...readFileSync(new URL(`../replays/${id}.replay`, import.meta.url))];
  const compareFrames = async ([id, bytes, frames]) => {
    const game = await games.get(id)();
    const session = new tamaya.Session(game, tamaya.decodeReplay(Uint8Array.from(bytes), game));
    const painter = new tamaya.Painter(game);
    const compare = comparer(painter.width, painter.height);
    return Array.from({ length: frames }, (_, frame) => {
      session.seek((session.length * frame) / (frames - 1));
      painter.paint(session, { dim: frame % 4 ? 0 : 0.4 });
      return { tick: session.tick, ...compare(painter.list) };
    });
  };
  expectAlike(await page.evaluate(compareFrames, [id, bytes, FRAMES_A_GAME]));
});

test('any sprite is drawn alike, with any tint, in any pose, and over any edge', async () => {
  const byte = fc.integer({ min: 0, max: 255 });
  const item = fc.record({
    width: fc.integer({ min: 1, max: 9 }),
    pixels: fc.array(fc.oneof(fc.integer(), fc.integer({ min: -0x1000000, max: -1 })), { minLength: 9 }),
    at: fc.record({ x: fc.integer({ min: -8, max: 40 }), y: fc.integer({ min: -8, max: 32 }) }),
    style: fc.record(
      {
        tint: fc.tuple(byte, byte, byte).map((rgb) => `#${Buffer.from(rgb).toString('hex')}`),
        alpha: byte.map((level) => level / 255),
        angle: fc.nat(359),
        scale: fc.integer({ min: 0, max: 4 }),
      },
      { requiredKeys: [] },
    ),
  });
  const compareScenes = (scenes) => {
    const gfx = new tamaya.Gfx(32, 24);
    const compare = comparer(32, 24);
    return scenes.map((scene) => {
      gfx.clear('#357');
      for (const { width, pixels, at, style } of scene) {
        const height = Math.floor(pixels.length / width);
        const bitmap = { width, height, pixels: Int32Array.from(pixels).subarray(pixels.length - width * height) };
        gfx.sprite(tamaya.animation([bitmap]), at, style);
      }
      return compare(gfx.list);
    });
  };
  expectAlike(await page.evaluate(compareScenes, fc.sample(fc.array(item, { maxLength: 30, size: 'max' }), 100)));
});

test('pools are drawn alike, in order among other things, wherever their bullets are', async () => {
  const near = fc.double({ min: -12, max: 44, noNaN: true });
  const almostWhole = fc.integer({ min: -2, max: 60 }).map((halves) => halves / 2 - 2 ** -52);
  const far = fc.constantFrom(Number.NaN, Infinity, -1e30, 2 ** 31 + 9, 2 ** 32 + 9, 65_545, -32_760);
  const position = fc.oneof({ arbitrary: near, weight: 6 }, almostWhole, far);
  const layer = fc.record({
    shots: fc.array(fc.record({ x: position, y: position, style: fc.nat(3), direction: fc.nat(359) }), { size: '+1' }),
    styleCount: fc.integer({ min: 1, max: 4 }),
    alpha: fc.constantFrom(1, 1, 0.5),
    cover: fc.option(fc.nat(31)),
  });
  const compareScenes = (scenes) => {
    const styles = [
      { radius: 1, colour: 'red' },
      { radius: 2, colour: 'lime', facing: true },
      { radius: 0 },
      { radius: 3, colour: 'cyan' },
    ];
    const gfx = new tamaya.Gfx(32, 24);
    const compare = comparer(32, 24);
    return scenes.map((scene) => {
      gfx.clear('#357');
      for (const { shots, styleCount, alpha, cover } of scene) {
        const pool = new tamaya.Bullets({ ...styles.slice(-styleCount) });
        for (const [at, { x, y, style, direction }] of shots.entries()) {
          pool.add(`${style % styleCount}`, { x: 0, y: 0 }, direction, 0);
          pool.motion.set([x, y], at * 4);
        }
        tamaya.drawBullets(gfx, pool, alpha);
        if (cover !== null) gfx.rect(cover, 0, 5, 24, 'yellow');
      }
      return compare(gfx.list);
    });
  };
  expectAlike(await page.evaluate(compareScenes, fc.sample(fc.array(layer, { maxLength: 4 }), 100)));
});

test('pools that grow to 100,000 bullets and shrink again are drawn alike', async () => {
  const differences = await page.evaluate(() => {
    const gfx = new tamaya.Gfx(400, 200);
    const compare = comparer(400, 200);
    const random = new tamaya.Random(1);
    const styles = { red: { radius: 0.5, colour: 'red' }, blue: { radius: 1, colour: 'blue', facing: true } };
    return [1, 4095, 4096, 50_000, 10].map((count) => {
      gfx.clear();
      for (const pool of [new tamaya.Bullets(styles), new tamaya.Bullets(styles)]) {
        while (pool.count < count) {
          const at = { x: random.between(0, 400), y: random.between(0, 200) };
          pool.add(random.pick(['red', 'blue']), at, random.between(0, 360), 0);
        }
        tamaya.drawBullets(gfx, pool);
      }
      return compare(gfx.list);
    });
  });
  expectAlike(differences);
});

test('pictures stay right while the atlas grows to 16 million pixels and starts again', async () => {
  const { differences, atlases } = await page.evaluate(() => {
    const gfx = new tamaya.Gfx(64, 64);
    const compare = comparer(64, 64);
    const atlases = new Set();
    const noise = (seed) => {
      const pixels = new Int32Array(1021 * 997);
      for (let at = 0; at < pixels.length; at++) pixels[at] = Math.imul(at + seed, 0x9e3779b1) | 0xff000000;
      return tamaya.animation([{ width: 1021, height: 997, pixels }]);
    };
    const first = noise(0);
    const differences = Array.from({ length: 18 }, (_, frame) => {
      gfx.clear();
      gfx.sprite(first, { x: 0, y: 0 });
      gfx.sprite(noise(frame + 1), { x: -470, y: -460 });
      atlases.add(gfx.list.atlas);
      return compare(gfx.list);
    });
    return { differences, atlases: atlases.size };
  });
  expect(atlases).toBe(2);
  expectAlike(differences);
});

test('a list that grows to 100,000 items and shrinks again is drawn in order', async () => {
  const differences = await page.evaluate(() => {
    const gfx = new tamaya.Gfx(400, 200);
    const compare = comparer(400, 200);
    return [0, 4095, 4096, 100_000, 10].map((count) => {
      gfx.clear();
      for (let at = 0; at < count; at++) gfx.rect(at % 400, (at / 400) % 200, 1, 1, `#${100 + (at % 899)}`);
      return compare(gfx.list);
    });
  });
  expectAlike(differences);
});
