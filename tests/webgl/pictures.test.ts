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
