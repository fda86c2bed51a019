import { expect, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { openPage } from './open.ts';

/** Runs in the page. Mounts a game whose runs score `window.points`. */
function mountScorer(id = 'probe') {
  const step = (state, { finish }) => finish(Object.assign(state, { score: window.points }) && 'lost');
  window.play?.unmount();
  window.play = tamaya.mount({ ...probe, id, step }, document.body);
}

/** Runs in the page. Ends a run with a score, and waits for the best score that the next run is then shown. */
async function score([points, best]) {
  window.points = points;
  play.start();
  runFrames(95, 60);
  play.start();
  while (play.best !== best) await new Promise((done) => setTimeout(done, 10));
}

const storedScores = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key, text]) => key.startsWith('tamaya:probe:score:') && text.endsWith('}'))
      .map(([, text]) => JSON.parse(text).score)
      .sort((a, b) => b - a),
  );

test("two tabs lose none of each other's scores or replays, ten are kept, and games are kept apart", async () => {
  const { page, context } = await openPage();
  const other = await context.newPage();
  await manualFrames(other);
  await other.goto(page.url());
  for (const tab of [page, other]) await tab.evaluate(mountScorer);
  for (let points = 1; points <= 12; points++) await [page, other][points % 2].evaluate(score, [points, points]);
  await expect.poll(() => storedScores(page)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  await other.keyboard.press('Escape');
  await other.getByRole('button', { name: 'Scores and replays' }).click({ force: true });
  const watchesBest = async () => {
    await other.evaluate(() => play.element.lastChild.shadowRoot.querySelector('.row button')?.click());
    return other.getByLabel('Position').count();
  };
  await expect.poll(watchesBest, { timeout: 60_000, interval: 300 }).toBe(1);
  await page.evaluate(mountScorer, 'probe:score');
  await page.evaluate(score, [2, 2]);
  expect(await storedScores(page)).toHaveLength(10);
});

test('a damaged record is left as it is, and takes no others with it', async () => {
  const { page, errors } = await openPage();
  await page.evaluate(mountScorer);
  await page.evaluate(score, [7, 7]);
  const damaged = { 'tamaya:probe:score:1': '{"version":1,"sco', 'tamaya:probe:settings:1': '{"version":1,"dim":9}' };
  await page.evaluate((records) => void Object.assign(localStorage, records), damaged);
  await page.evaluate(mountScorer);
  await page.evaluate(score, [3, 7]);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click({ force: true });
  for (const volume of ['0.1', '0.2']) await page.getByLabel('Music').fill(volume);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect(stored).toMatchObject(damaged);
  expect([Object.keys(stored).length, await storedScores(page), errors]).toEqual([5, [7, 3], []]);
});

const FAULTS = {
  'localStorage throws': () => Object.defineProperty(window, 'localStorage', { get: () => refused }),
  'IndexedDB throws': () => Object.assign(indexedDB, { open: () => refused }),
  'the quota is full': () => Object.assign(Storage.prototype, { setItem: () => refused }),
};

test.each(Object.keys(FAULTS))("if %s, the game plays and says once that it can't save", async (fault) => {
  const { page, errors } = await openPage({ before: FAULTS[fault] });
  await page.evaluate(mountScorer);
  await page.evaluate(score, [4, 4]);
  await page.getByText("can't save").waitFor({ state: 'attached' });
  await page.evaluate(score, [9, 9]);
  expect([await page.getByText("can't save").count(), errors]).toEqual([1, []]);
});
