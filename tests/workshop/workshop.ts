import { beforeAll, expect, onTestFinished } from 'vitest';
import { root } from '../../config/shared.mjs';
import { build } from '../../scripts/products.mjs';
import { newPage, serve } from '../support/browser.ts';
import { CALM_VISITOR, PATIENCE, tabActions } from '../support/tab.ts';

export const eventually = (read) => expect.poll(read, PATIENCE);

let site = '';
beforeAll(async () => {
  await build(['site']);
  site = await serve(`${root}dist/site`, { path: '/games/', policy: '' });
});

/** What a test does with one tab of the workshop. */
function drive(page) {
  const { button, choose, saveFrom } = tabActions(page);
  const tab = {
    page,
    button,
    saveFrom,
    go: (path = '') => page.goto(`${site}#/${path}`),
    async start(starter) {
      await tab.go(`workshop/new/${starter}`);
      await page.waitForSelector('.work-picture canvas');
    },
    choose,
    async open(name, content) {
      await tab.go('workshop');
      await page.waitForSelector('.work-home');
      await tab.choose(name, content);
      await page.waitForSelector('.work-bench');
    },
    /** The whole text, by way of the file that Ctrl+S gives. */
    text: async () => (await saveFrom(() => page.keyboard.press('Control+s'))).bytes.toString(),
    async typeAtEnd(text) {
      await page.locator('.cm-content').focus();
      await page.keyboard.press('Control+End');
      await page.keyboard.type(text);
    },
    async replaceText(text) {
      await page.locator('.cm-content').focus();
      await page.keyboard.press('Control+a');
      await page.keyboard.insertText(text);
    },
    status: () => page.locator('.work-status').textContent(),
    picture: (within) =>
      page
        .locator(`${within} canvas`)
        .last()
        .evaluate((canvas) => canvas.toDataURL()),
    /** Turns [across, down], each from 0 to 1 over an element, into page positions. */
    async places(selector, ...shares) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      return shares.map(([across, down]) => ({ x: x + across * width, y: y + down * height }));
    },
    async drag(selector, ...shares) {
      for (const [index, { x, y }] of (await tab.places(selector, ...shares)).entries()) {
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    async share() {
      await button('Share').click();
      const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
      expect(await page.getByRole('dialog').textContent()).toContain('the link opens only here');
      await button('Close').click();
      return link;
    },
    phase: () => page.locator('.work-player [data-phase]').getAttribute('data-phase'),
    stored: () =>
      page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith('tamaya-workshop:'))),
  };
  return tab;
}

/** A visitor with a fresh profile, whose previews start paused. Any error or breach of the policy fails the test. */
export async function visitor(options = {}) {
  const { page, context, errors, requests } = await newPage({
    viewport: { width: 1280, height: 800 },
    ...CALM_VISITOR,
    ...options,
  });
  onTestFinished(() => expect(errors).toEqual([]));
  return { ...drive(page), context, requests, newTab: async () => drive(await context.newPage()) };
}
