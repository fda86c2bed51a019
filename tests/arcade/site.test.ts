import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { serve } from '../support/browser.ts';
import { folderWith } from '../support/cli.ts';
import { PATIENCE } from '../support/tab.ts';
import { SITE, visit } from './arcade.ts';

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 20 });
const cached = (page) =>
  page.evaluate(async () => {
    const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map(({ url }) => url);
  });

/** Replaces a copy of the site as a release would in which every script has changed, and so has a new name. */
function publishNewBuild(folder) {
  const renamed = (text) => text.replace(/-[\w-]{8}(?=\.js\b)/g, '$&-new');
  for (const name of readdirSync(folder, { recursive: true }).filter((file) => /\.(js|html)$/.test(file))) {
    const text = renamed(readFileSync(`${folder}/${name}`, 'utf8')).replaceAll('revision:"', 'revision:"new');
    rmSync(`${folder}/${name}`);
    writeFileSync(`${folder}/${renamed(name)}`, name.endsWith('.js') ? `globalThis.isNewBuild = true;${text}` : text);
  }
}

test('the cabinets play their demos, and all but the games’ own files is under 100 KB gzipped', async () => {
  const tab = await visit({ reducedMotion: 'no-preference', viewport: { width: 1000, height: 700 } });
  await tab.go();
  await expect.poll(() => tab.frames().then(() => tab.page.locator('.tube canvas').count()), PATIENCE).toBe(2);
  const pictures = () => tab.page.locator('.tube canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  const before = await pictures();
  await tab.frames(5);
  expect((await pictures()).map((picture, at) => picture === before[at])).toEqual([false, false]);

  const files = [...new Set(tab.requests.map((url) => url.split('sub-folder/')[1] || 'index.html'))];
  expect(files.filter((file) => file.startsWith('workshop/'))).toEqual([]);
  const shell = files.filter((file) => !file.startsWith('assets/game-') && !file.endsWith('.replay'));
  expect(shell.reduce((sum, file) => sum + gzipSync(readFileSync(`${SITE}/${file}`)).length, 0)).toBeLessThan(100_000);
});

test('an unknown address and a failed download are explained, and the page’s own policy stops inline script', async () => {
  const tab = await visit({ expectErrors: true });
  for (const path of ['nowhere', 'play/constructor', 'replays/gone']) {
    await tab.go(path);
    await tab.texts('h1').toEqual(['There is nothing at this address']);
  }
  await tab.page.route('**/game-*', (route) => route.abort());
  await tab.go('play/swarm');
  await tab.texts('h1').toEqual(['This could not be loaded']);
  await tab.link('Back to the arcade').click();
  await tab.count('.cabinet').toBe(2);

  await tab.page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
  });
  expect(await tab.page.evaluate(() => window.ran)).toBeUndefined();
});

test('it is installable, and works offline: the games after any visit, and the workshop after its own', async () => {
  const folder = folderWith({});
  cpSync(SITE, folder, { recursive: true });
  const url = await serve(folder, { path: '/a/b/' });
  const tab = await visit({ url, serviceWorkers: 'allow' });
  await tab.go('scores');
  await controlled(tab.page);
  const devtools = await tab.context.newCDPSession(tab.page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await cached(tab.page)).filter((file) => file.includes('/workshop/'))).toEqual([]);

  await tab.go('workshop');
  const workshop = JSON.parse(readFileSync(`${folder}/workshop.json`, 'utf8')).map((file) => url + file);
  await expect.poll(() => cached(tab.page), { ...PATIENCE, interval: 300 }).toEqual(expect.arrayContaining(workshop));
  await tab.go('scores');

  // Emptying the server too leaves the service worker no way round.
  for (const name of readdirSync(folder)) if (name !== 'sw.js') rmSync(`${folder}/${name}`, { recursive: true });
  await tab.context.setOffline(true);
  await tab.page.goto(`${url}?from=somewhere#/`);
  await tab.count('.tube [style]').toBeGreaterThan(0);
  await tab.go('workshop');
  await tab.page.waitForSelector('.site.wide h1', { state: 'attached' });
  await tab.start('swarm');
  await tab.go('replays/demo-cavern');
  for (const name of ['Save a GIF', '3 s']) await tab.button(name).click();
  await tab.button('Make the GIF').click();
  await tab.page.waitForFunction(() => document.querySelector('progress')?.value > 0, null, { polling: 20 });
  await tab.button('Cancel').click();
});

test('a new build is offered between runs, is never forced, and is never mixed with the old', async () => {
  const folder = folderWith({});
  cpSync(SITE, folder, { recursive: true });
  const tab = await visit({ url: await serve(folder), serviceWorkers: 'allow' });
  const isNew = ({ page }) => page.evaluate(() => !!window.isNewBuild).catch(() => false);
  await tab.go('scores');
  await controlled(tab.page);
  await tab.start();

  publishNewBuild(folder);
  await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const other = await tab.newTab();
  await other.go('settings');
  await other.button('Update').waitFor();
  await other.link('Replays').click();
  await other.button('Open a file').waitFor();
  expect(await isNew(other)).toBe(false);
  await other.button('Update').click();
  await expect.poll(() => isNew(other), PATIENCE).toBe(true);

  expect([await tab.state(), await isNew(tab), await tab.button('Update').count()]).toEqual(['playing', false, 0]);
  await tab.lose();
  await tab.button('Update').click();
  await expect.poll(() => isNew(tab), PATIENCE).toBe(true);
  expect((await tab.export()).runs).toHaveLength(1);
});
