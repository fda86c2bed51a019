import axe from 'axe-core';
import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { PATIENCE } from '../support/tab.ts';
import { visit } from './arcade.ts';
import { recording, saveText } from './runs.ts';

const LEAST_TARGET_PIXELS = 44;

/** What axe finds, and every control that is too small to touch or sticks out of the window. */
async function faultsOf(page) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })()`);
  return page.evaluate(async (least) => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    const misfits = [...document.querySelectorAll('main a, .button, .lantern, select')].filter((control) => {
      const { width, height, left, right } = control.getBoundingClientRect();
      return (
        width > 0 && (Math.min(width, height) < least - 0.5 || left < 0 || right > document.documentElement.clientWidth)
      );
    });
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...misfits.map((control) => control.outerHTML),
    ];
  }, LEAST_TARGET_PIXELS);
}

/** The controls that no series of directions reaches. A pad moves the focus just as the arrow keys do. */
function outOfReach(page) {
  return page.evaluate(() => {
    const menu =
      document.querySelector('dialog') ??
      document.querySelector('.ticket') ??
      document.querySelector('.site:not(.bare)');
    const controls = [
      ...(menu?.querySelectorAll('a, button:not(.close), select, input:not([type=text])') ?? []),
    ].filter((control) => control.checkVisibility({ visibilityProperty: true }));
    const reached = new Set(controls.slice(0, 1));
    for (const control of reached) {
      for (const way of control.matches('select, [type=range]') ? ['Up', 'Down'] : ['Up', 'Down', 'Left', 'Right']) {
        control.focus();
        control.dispatchEvent(new KeyboardEvent('keydown', { key: `Arrow${way}`, bubbles: true, cancelable: true }));
        reached.add(document.activeElement);
      }
    }
    return controls.filter((control) => !reached.has(control) && !control.disabled).map((control) => control.outerHTML);
  });
}

test.each([
  ['English on a desktop', { viewport: { width: 1280, height: 720 } }],
  ['Japanese on a phone', { ...PHONE, deviceScaleFactor: 1, locale: 'ja-JP' }],
])('every page and dialog passes axe, fits, and is within a pad’s reach: %s', async (_, device) => {
  const tab = await visit(device);
  const { page } = tab;
  const check = async (selector) => {
    await page.waitForSelector(selector);
    expect.soft(await faultsOf(page), selector).toEqual([]);
    expect.soft(await outOfReach(page), selector).toEqual([]);
  };
  await tab.import(saveText([recording({ name: 'W'.repeat(64) })]));
  await check('.settings');
  for (const [path, selector] of [
    ['', '.cabinet'],
    ['scores', '.scores'],
    ['replays', '.runs a'],
  ]) {
    await tab.go(path);
    await check(selector);
  }
  await page.click('.runs a');
  await check('.jumps button');
  await tab.button(/GIF/).click();
  await check('dialog');
  await tab.go('play/cavern');
  await check('.title-bar');
  await page.click('.title-bar button');
  await check('.begin');
  await page.click('.begin');
  await tab.playUntil('playing');
  await page.keyboard.press('Escape');
  await check('.main-menu');
  await page.keyboard.press('Escape');
  await tab.lose();
  await check('.ticket');
  await page.click('.ticket .name');
  await check('.letters');
});

test('the language follows the browser until it is switched, and the switch lasts', async () => {
  const tab = await visit({ locale: 'ja-JP' });
  const spoken = () =>
    tab.page.evaluate(() => [document.documentElement.lang, document.title, document.querySelector('h1')?.textContent]);
  await tab.go('scores');
  await expect.poll(spoken, PATIENCE).toEqual(['ja', 'スコア · Tamaya', 'スコア']);
  await tab.button('English').click();
  await tab.page.reload();
  await expect.poll(spoken, PATIENCE).toEqual(['en', 'Scores · Tamaya', 'Scores']);
});
