import { expect, test } from 'vitest';
import { PATIENCE } from '../support/tab.ts';
import { visit } from './arcade.ts';

/** Opens the page on a pretend device that manages 60 frames a second up to `limit` bullets, and 20 beyond it. */
async function visitOn(limit) {
  const tab = await visit();
  await tab.go('barrage');
  await tab.button('Start').waitFor();
  await tab.page.evaluate((most) => {
    let now = 0;
    performance.now = () => now;
    window.runHalfSecond = () => {
      const hertz = document.querySelector('.barrage-readings b').textContent.replace(',', '') > most ? 20 : 60;
      for (let frame = 0; frame < hertz / 2; frame++) {
        now += 1000 / hertz;
        runFrames(1, hertz);
      }
    };
  }, limit);
  const eventually = (selector) =>
    expect.poll(async () => {
      await tab.page.evaluate(() => runHalfSecond());
      return tab.page.locator(selector).innerText();
    }, PATIENCE);
  return { ...tab, eventually };
}

test('the barrage waits to be started, shows its frame rate, and stops', async () => {
  const tab = await visitOn(5000);
  await tab.count('canvas').toBe(0);
  await tab.button('Start').click();
  await tab.eventually('.barrage-readings').toMatch(/^10,000\s+bullets\s+20\s+frames a second · Software$/);
  await tab.button('1,000').click();
  await tab.eventually('.barrage-readings').toMatch(/^1,000\s+bullets\s+60\s/);
  await tab.button('Stop').click();
  await tab.count('canvas').toBe(0);
});

test.each([
  [3000, 'Your device keeps up with 3,000 bullets (Software).'],
  [0, 'This browser is not showing 60 frames a second. A power-saving mode may be on.'],
])('the search finds a limit of %d', async (limit, verdict) => {
  const tab = await visitOn(limit);
  await tab.button('Find my limit').click();
  await tab.eventually('.barrage [role=status]').toBe(verdict);
});
