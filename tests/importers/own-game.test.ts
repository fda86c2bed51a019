import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { fromSource, root } from '../../config/shared.mjs';
import { RED } from '../../src/importers/fixtures/maps.ts';
import { buildPage, newPage, serve } from '../support/browser.ts';
import { folderWith, tamaya } from '../support/cli.ts';

const GAME = `${root}tests/importers/fixtures/game`;

test("a game with a maker's map, sheet and sound runs, records and renders by path", () => {
  const folder = folderWith();
  const [replay, out] = [join(folder, 'a.replay'), join(folder, 'a.png')];
  const { json } = tamaya(['run', GAME, '--inputs', 'idle*60', '--record', replay, '--json']);
  expect(json).toMatchObject([{ outcome: 'won', tick: 24, player: { x: 12 } }]);
  expect(tamaya(['render', replay, '--game', GAME, '--out', out]).stderr).toBe('');
  const { data } = decode(readFileSync(out));
  const colourAt = (x, y) => [...data.subarray(4 * (32 * y + x)).subarray(0, 3)];
  expect([colourAt(0, 31), colourAt(12, 23)]).toEqual([
    [255, 0, 0],
    [0, 255, 0],
  ]);
});

async function developmentServer() {
  const server = await createServer({
    ...fromSource,
    root: GAME,
    cacheDir: folderWith(),
    configFile: false,
    logLevel: 'error',
    optimizeDeps: { include: ['zzfx'] },
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  return (await server.listen()).resolvedUrls.local[0];
}

test.each([
  ['built', async () => serve(await buildPage(GAME), { policy: "default-src 'self' data:" })],
  ['in development', developmentServer],
])('%s, it plays in a browser and its WAV file sounds', async (_, start) => {
  const { page, errors } = await newPage();
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function (...when) {
      played.push(this.buffer.duration.toFixed(3));
      start.apply(this, when);
    };
  });
  await page.goto(await start());
  await page.waitForFunction(() => window.play);
  await page.keyboard.press('Space');
  await page.waitForFunction(() => played.includes('0.125'));
  expect(await page.evaluate(() => [play.session.outcome, pixelAt(0, 31)])).toEqual(['won', RED]);
  expect(errors).toEqual([]);
});
