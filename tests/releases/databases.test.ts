// The replays that each release has kept in IndexedDB. As in stored.test.ts, no sample may be edited or recorded again.
import { expect, test } from 'vitest';
import { visit } from '../arcade/arcade.ts';
import { openPage } from '../host/open.ts';
import { arcade, mount } from './fixtures/0.1.0/databases.json';

/** Runs in a page that has not opened the database yet. */
async function restore({ localStorage: items, name, version, store, entries }) {
  Object.assign(localStorage, items);
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    const table = opening.result.createObjectStore(store);
    for (const { key, value, base64 } of entries)
      table.put(value ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), key);
  };
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  opening.result.close();
}

test('the arcade lists a run from 0.1.0, and has its replay', async () => {
  const tab = await visit();
  const blank = await tab.newTab();
  await blank.page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await blank.go();
  await blank.page.evaluate(restore, arcade);
  await blank.page.close();
  await tab.go('replays');
  await tab.texts('.runs bdi').toEqual(['たま']);
  const { bytes } = await tab.download(tab.button(/^Save to a file/));
  expect(bytes.toString('base64')).toBe(arcade.entries[0].base64);
});

test('a mounted game plays the replay of a score from 0.1.0', async () => {
  const { page, frames } = await openPage();
  await page.evaluate(restore, mount);
  await page.evaluate(() => void tamaya.mount(meteors, box()));
  await frames();
  await page.keyboard.press('Escape');
  for (const name of ['Scores and replays', 'Watch']) await page.getByRole('button', { name }).click({ force: true });
  expect(await page.getByLabel('Position').getAttribute('max')).toBe('183');
});
