import type { Browser } from 'playwright-core';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { root } from '../../config/shared.mjs';
import { build } from '../../scripts/products.mjs';
import { launch, manualFrames, newPage, serve } from '../support/browser.ts';
import { CALM_VISITOR, PATIENCE, tabActions } from '../support/tab.ts';

export const SITE = `${root}dist/site`;
/** Frames at this rate play four ticks each, so that little time goes on drawing. */
const COARSE_HERTZ = 15;

let served = '';
let browser: Browser;
beforeAll(async () => {
  await build(['site']);
  // Emulating a GPU to put pages together is slow.
  browser = await launch(['--disable-gpu']);
  // With no policy in the headers, the one in the page is what is tested.
  served = await serve(SITE, { path: '/some/sub-folder/', policy: '' });
});

/** What a test does with one tab of the arcade. Game time passes only when the test says so. */
async function drive(page, url = served) {
  const frames = await manualFrames(page);
  // Sound has its own tests, and making music all the while is costly.
  await page.addInitScript(() => void Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' }));
  const state = () => page.evaluate(() => document.querySelector('.machine')?.dataset.state);
  const { button, choose, saveFrom } = tabActions(page);
  const tab = {
    page,
    frames,
    state,
    go: (path = '') => page.goto(`${url}#/${path}`),
    button,
    link: (name) => page.getByRole('link', { name, exact: typeof name === 'string' }),
    focused: () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
    texts: (selector) => expect.poll(() => page.locator(selector).allTextContents(), PATIENCE),
    count: (selector) => expect.poll(() => page.locator(selector).count(), PATIENCE),
    seconds: (seconds) => frames(seconds * COARSE_HERTZ, COARSE_HERTZ),
    /** Waits, with no game time passing. */
    expectState: (phase) => expect.poll(state, PATIENCE).toBe(phase),
    async playUntil(phase) {
      await page.waitForSelector('.machine [role=application]');
      for (let second = 0; second < 200 && (await state()) !== phase; second++) await tab.seconds(1);
      expect(await state()).toBe(phase);
    },
    async start(game = 'cavern') {
      await tab.go(`play/${game}`);
      await tab.expectState('title');
      await page.keyboard.press('Space');
      await tab.playUntil('playing');
    },
    /** Flies Cavern's ship into the ground until the game is over. */
    async lose() {
      await page.keyboard.down('ArrowDown');
      await tab.playUntil('ended');
      await page.keyboard.up('ArrowDown');
    },
    open: choose,
    async import(text) {
      await tab.go('settings');
      await tab.button(/Export|書き出す/).waitFor();
      await tab.open('save.json', text);
      const notice = page.locator('.notice').last();
      const said = await notice.textContent();
      await notice.getByRole('button').click();
      return said;
    },
    download: (control) => saveFrom(() => control.click()),
    async export() {
      await tab.go('settings');
      return JSON.parse((await tab.download(tab.button('Export'))).bytes.toString());
    },
  };
  return tab;
}

/** A new visitor. The test fails on any error or breach of the policy, and on a request outside the site's folder. */
export async function visit({ url = served, expectErrors = false, ...options } = {}) {
  const { page, context, errors, requests } = await newPage(
    {
      // Small, because drawing is most of what these tests cost.
      viewport: { width: 420, height: 480 },
      ...CALM_VISITOR,
      ...options,
    },
    browser,
  );
  onTestFinished(() => {
    if (!expectErrors) expect(errors).toEqual([]);
    expect(requests.filter((asked) => !asked.startsWith(url) && !asked.startsWith('blob:'))).toEqual([]);
  });
  return { ...(await drive(page, url)), context, requests, newTab: async () => drive(await context.newPage(), url) };
}
