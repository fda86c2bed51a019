import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { root } from '../../config/shared.mjs';
import { PHONE } from '../support/browser.ts';
import { eventually, visitor } from './workshop.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
/** A mark of CodeMirror, of the workshop's pages and styles, of its worker, and of a starter. */
const MARKS = ['cm-scroller', 'work-bench', 'baseStands', 'Foothills'];

test('a player downloads none of the workshop, even through the service worker', async () => {
  const tab = await visitor({ serviceWorkers: 'allow' });
  await tab.go('play/bugs');
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  const cached = await tab.page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });
  const built = readdirSync(`${root}dist/site`, { recursive: true }).filter((file) => /\.(js|css|html)$/.test(file));
  const fetched = built.filter((file) => [...cached, ...tab.requests].some((url) => url.includes(file)));
  const marksIn = (files) =>
    MARKS.filter((mark) => files.some((file) => readFileSync(`${root}dist/site/${file}`).includes(mark)));
  expect(cached.length).toBeGreaterThan(10);
  expect(marksIn(built)).toEqual(MARKS);
  expect(marksIn(fetched)).toEqual([]);
});

test('every editor fits a phone in Japanese, and passes an accessibility check', async () => {
  const tab = await visitor({ ...PHONE, deviceScaleFactor: 1, locale: 'ja' });
  await tab.page.addInitScript(AXE);
  for (const starter of ['cavern/first-flight', 'pattern/dahlia', 'swarm/first-waves', 'sprites/little-ship']) {
    await tab.go(`workshop/new/${starter}`);
    await tab.page.waitForSelector(`[data-kind=${starter.split('/')[0]}] canvas`);
    await tab.button('共有').waitFor();
    const outside = () =>
      [...document.querySelectorAll('.work-bench :is(button, input, select):not(.work-chips *, .work-swatches *)')]
        .filter((control) => control.getBoundingClientRect().right > 360)
        .map((control) => control.outerHTML);
    await eventually(() => tab.page.evaluate(outside)).toEqual([]);
    const { violations } = await tab.page.evaluate(() =>
      window.axe.run('.work-bench', { resultTypes: ['violations'] }),
    );
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`))).toEqual([]);
  }
});
