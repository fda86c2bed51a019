import { expect, test } from 'vitest';
import { newPage } from '../../support/browser.ts';
import { findLeaks, GAUGES, Gauges } from './gauges.ts';

test.each([
  ['keeps', GAUGES],
  ['drops', []],
])('a page that %s what it makes', async (habit, leaking) => {
  const { page } = await newPage();
  const gauges = await Gauges.attach(page);
  const readings = [];
  for (let round = 0; round < 3; round++) {
    await page.evaluate((keeps) => {
      const button = document.createElement('button');
      button.onclick = () => {};
      const made = [button, new Uint8Array(5e6), new OfflineAudioContext(1, 1, 8000).createGain()];
      if (keeps) window.kept = [window.kept, made];
    }, habit === 'keeps');
    readings.push(await gauges.read());
  }
  expect(findLeaks(readings)).toEqual(leaking.map((gauge) => expect.stringContaining(gauge)));
});
