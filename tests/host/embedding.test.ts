import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { buildPage, newPage, serve } from '../support/browser.ts';
import { fixture } from './open.ts';

const reaches = (frame, phase) => frame.locator(`[data-phase=${phase}]`).waitFor();

let oneFile: string;
beforeAll(async () => {
  const build = { rolldownOptions: { output: { codeSplitting: false, format: 'iife', entryFileNames: 'game.js' } } };
  oneFile = await buildPage(fixture('minimal'), { config: { build: { ...build, modulePreload: false } } });
  writeFileSync(join(oneFile, 'index.html'), '<!doctype html><body><script src="game.js"></script>');
});

test('a minimal game plays from a sub-folder, and fetches no menus, saves, touch controls or checks', async () => {
  const folder = await buildPage(fixture('minimal'));
  const url = await serve(folder, { path: '/games/meteors/' });
  const { page, errors, requests } = await newPage();
  await page.goto(url);
  await reaches(page, 'title');
  await page.keyboard.press('Space');
  await reaches(page, 'playing');
  expect(requests.filter((request) => !request.startsWith(url) || /menu|keeper|codec|touch/.test(request))).toEqual([]);
  const assets = join(folder, 'assets');
  const code = readdirSync(assets).map((name) => readFileSync(join(assets, name), 'utf8'));
  expect(code.join()).not.toContain('replays would go wrong');
  expect(errors).toEqual([]);
});

test('it plays from file://, menu included', async () => {
  const { page, errors } = await newPage();
  await page.goto(pathToFileURL(join(oneFile, 'index.html')).href);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await reaches(page, 'countdown');
  expect(errors).toEqual([]);
});

test('in a cross-origin frame with no storage, a click gives it the keys and they do not scroll the page', async () => {
  const frameTag = `<iframe sandbox="allow-scripts" width="400" height="400" src="${await serve(oneFile, { policy: '' })}">`;
  writeFileSync(join(oneFile, 'tall.html'), `<!doctype html><body style="height:5000px">${frameTag}</iframe>`);
  const { page, errors } = await newPage();
  await page.goto(`${await serve(oneFile, { policy: '' })}tall.html`);
  const frame = page.frameLocator('iframe');
  await frame.getByText("can't save").waitFor({ state: 'attached' });
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
  await frame.getByRole('application').click();
  for (const key of ['ArrowDown', 'Space', 'ArrowDown']) await page.keyboard.press(key);
  await reaches(frame, 'playing');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.mouse.click(700, 100);
  await reaches(frame, 'paused');
  expect(errors.filter((error) => !error.includes('404'))).toEqual([]);
});
