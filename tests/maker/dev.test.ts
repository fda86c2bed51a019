import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../config/shared.mjs';
import { newPage } from '../support/browser.ts';
import { COMMAND, folderWith } from '../support/cli.ts';
import { begin, counter, counterFiles, inPhase, speedFile, startServer } from './support.ts';

const PATIENTLY = { timeout: 30_000 };

async function editing(files: Record<string, string>) {
  const folder = folderWith(files);
  const server = await startServer(process.execPath, [COMMAND, 'dev', '.'], folder);
  const { page } = await newPage();
  await page.goto(server.url);
  const save = (name: string, text: string) => writeFileSync(join(folder, name), text);
  const shown = () => expect.poll(() => page.evaluate('window.shown'), PATIENTLY);
  const fault = () => expect.poll(() => page.getByRole('alert').locator('p').allInnerTexts(), PATIENTLY);
  return { folder, server, page, save, shown, fault };
}

test('each save carries on from the same tick, through every kind of mistake', async () => {
  const { folder, server, page, save, shown, fault } = await editing(counterFiles());
  await begin(page);
  await page.waitForFunction('window.shown.tick > 10');
  await page.evaluate("dispatchEvent(new Event('blur'))");
  await inPhase(page, 'paused');
  await page.evaluate('new Promise(requestAnimationFrame)');
  const tick = await page.evaluate('window.shown.tick');

  save('speed.ts', speedFile(2));
  await shown().toMatchObject({ tick, score: tick * 2 });

  save('speed.ts', 'export const speed = ;');
  await fault().toEqual(['speed.ts:1:22: Unexpected token']);
  await expect.poll(() => server.stderr).toBe('speed.ts:1:22: Unexpected token\n');

  save('speed.ts', "type T = 1;\n\nexport const speed = 1;\nthrow new Error('<b>at load');");
  await fault().toEqual(['speed.ts:4:7: <b>at load']);

  // Many editors save by renaming a new file over the old.
  save('speed.ts~', speedFile(3));
  renameSync(join(folder, 'speed.ts~'), join(folder, 'speed.ts'));
  await shown().toMatchObject({ tick, score: tick * 3 });
  await fault().toEqual([]);

  save('game.ts', counter({ step: 'if (tick > 4) state.score += Math.random();' }));
  await fault().toEqual([expect.stringMatching(/^game\.ts:12:\d+: Math\.random/)]);

  mkdirSync(join(folder, 'later'));
  save(
    'game.ts',
    counter({ imports: "import { speed as more } from './later/more.ts';", step: 'state.score += more;' }),
  );
  await fault().toContainEqual(expect.stringContaining('Cannot find "./later/more.ts"'));
  save('later/more.ts', speedFile(5));
  await shown().toMatchObject({ tick, score: tick * 5 });
  await fault().toEqual([]);

  await page.keyboard.press('Space');
  await page.waitForFunction(`window.shown.tick > ${tick}`);
});

test('a game that is broken from the start appears once it is mended', async () => {
  const { page, save, fault } = await editing({ 'game.ts': 'export const nothing = 1;' });
  await fault().toEqual([expect.stringContaining('exports no game')]);
  save('speed.ts', speedFile(1));
  save('game.ts', counter({ fields: "title: 'Mended'," }));
  await inPhase(page, 'title');
  await fault().toEqual([]);
  expect(await page.title()).toBe('Mended');
});

test("the tutorial's first step runs from the checkout", async () => {
  const { url } = await startServer(process.execPath, [COMMAND, 'dev', 'docs/tutorial/1-draw.ts'], root);
  const { page, errors } = await newPage();
  await page.goto(url);
  await begin(page);
  expect(errors).toEqual([]);
});

test('it serves no file from the disk, and nothing under another name', async () => {
  const folder = folderWith({
    'private.txt': '',
    'game/notes.txt': '',
    'game/game.ts': counter(),
    'game/speed.ts': speedFile(1),
  });
  const { url } = await startServer(process.execPath, [COMMAND, 'dev', 'game'], folder);
  const statusOf = (path: string, headers = {}) =>
    new Promise((resolve) => get(url, { path, headers }, (response) => resolve(response.resume().statusCode)));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await statusOf('/')).toBe(200);
  for (const path of ['/notes.txt', '/../private.txt', `/@fs${folder}/private.txt`, '/%']) {
    expect(await statusOf(path)).toBe(404);
  }
  expect(await statusOf('/', { host: 'elsewhere.invalid' })).toBe(403);
});
