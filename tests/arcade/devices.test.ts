import { expect, test } from 'vitest';
import { CATALOGUE } from '../../games/catalogue.ts';
import { fingers, PHONE, simulatedPads } from '../support/browser.ts';
import { PATIENCE } from '../support/tab.ts';
import { visit } from './arcade.ts';

const [A, B, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 9, 12, 13, 14, 15];

/** Presses a key or a button until the control with that label has the focus. */
async function reach(tab, label, press) {
  for (let presses = 0; presses < 60 && !label.test(await tab.focused()); presses++) await press();
  expect(await tab.focused()).toMatch(label);
}

test('keyboard alone: one press plays, one retries, and the score has a name and a replay', async () => {
  const tab = await visit();
  const { keyboard } = tab.page;
  const tabTo = (label) => reach(tab, label, () => keyboard.press('Tab'));
  await tab.go();
  await expect.poll(tab.focused, PATIENCE).toBe('Play Cavern');
  await keyboard.press('Enter');
  await tab.playUntil('playing');

  // Space is still held from firing when the results appear, and must not retry.
  await keyboard.down('Space');
  await tab.lose();
  await expect.poll(tab.focused, PATIENCE).toBe('Retry');
  await keyboard.down('Space');
  await keyboard.up('Space');
  expect(await tab.state()).toBe('ended');

  await keyboard.press('ArrowUp');
  await keyboard.press('Enter');
  await keyboard.type('Zoë <b>&');
  await keyboard.press('Enter');
  await keyboard.press('Space');
  await tab.expectState('countdown');
  await tab.playUntil('playing');

  await keyboard.press('Escape');
  await tab.expectState('paused');
  await keyboard.press('Escape');
  await tab.playUntil('playing');
  await keyboard.press('Escape');
  await tabTo(/Leave/);
  await keyboard.press('Enter');
  await expect.poll(tab.focused, PATIENCE).toBe('Continue Cavern');
  await reach(tab, /Scores/, () => keyboard.press('Shift+Tab'));
  await keyboard.press('Enter');
  await tab.texts('.scores bdi').toEqual(['Zoë <b>&']);
  await tabTo(/Replay 1/);
  await keyboard.press('Enter');
  await tab.count('.marks .death').toBe(3);
});

test('every game opens on its title, and Enter starts it', async () => {
  const tab = await visit();
  for (const game of CATALOGUE.keys()) {
    await tab.go(`play/${game}`);
    await tab.expectState('title');
    await tab.page.keyboard.press('Enter');
    await tab.playUntil('playing');
  }
});

test('pad alone: plays, pauses, changes settings, enters a name, retries and leaves', async () => {
  const tab = await visit();
  const pad = await simulatedPads(tab.page);
  const padTo = (label, direction) => reach(tab, label, () => pad.tap(direction));
  await tab.go();
  await expect.poll(tab.focused, PATIENCE).toBe('Play Cavern');
  await pad.tap(RIGHT);
  expect(await tab.focused()).toBe('Play Swarm');
  await pad.tap(LEFT);
  await pad.tap(A);
  await tab.playUntil('playing');

  await pad.tap(START);
  await padTo(/Settings/, DOWN);
  await pad.tap(A);
  await pad.tap(LEFT);
  expect(await tab.page.getByLabel('Effects').inputValue()).toBe('0.75');
  await pad.tap(B);
  expect(await tab.focused()).toBe('Resume');
  await pad.tap(START);
  await tab.playUntil('playing');

  await pad.set([DOWN]);
  await tab.playUntil('ended');
  await pad.set([]);
  await expect.poll(tab.focused, PATIENCE).toBe('Retry');
  await tab.frames();
  for (const button of [UP, A, DOWN, A, RIGHT, A, B]) await pad.tap(button);
  await tab.texts('.ticket bdi').toEqual(['AB']);
  await pad.tap(A);
  await tab.expectState('countdown');

  await tab.frames();
  await pad.tap(START);
  await padTo(/Title screen/, DOWN);
  await pad.tap(A);
  await tab.expectState('title');
  await tab.frames();
  await pad.tap(START);
  await padTo(/Practice/, DOWN);
  await pad.tap(A);
  expect(await tab.state()).toBe('title');
  await pad.tap(B);
  await pad.tap(START);
  await padTo(/Leave/, DOWN);
  await pad.tap(A);
  await tab.count('.cabinet').toBe(2);
});

test.each([
  ['upright', PHONE.viewport],
  ['on its side', { width: 640, height: 360 }],
])('touch alone, on a phone %s: one tap plays and one retries', async (_, viewport) => {
  const tab = await visit({ ...PHONE, deviceScaleFactor: 1, viewport });
  const finger = await fingers(tab.page);
  await tab.go();
  const play = await tab.button('Play Cavern').boundingBox();
  expect(play.y + play.height).toBeLessThan(viewport.height);
  await tab.button('Play Cavern').tap();
  await tab.playUntil('playing');
  await tab.page.tap('[data-touch=pause]');
  await tab.button('Resume').tap();
  await tab.playUntil('playing');
  const { x, y, width, height } = await tab.page.locator('[data-touch=down]').boundingBox();
  await finger.down(1, { x: x + width / 2, y: y + height / 2 });
  await tab.playUntil('ended');
  await finger.up(1);
  await tab.button('Retry').tap();
  await tab.expectState('countdown');
});

test('rebinding resolves a clash, lasts, shows on the front page and works in a game', async () => {
  const tab = await visit();
  const pad = await simulatedPads(tab.page);
  await tab.go('settings');
  await tab.button(/^Pause, Keyboard/).click();
  await tab.page.keyboard.press('KeyX');
  await tab.texts('.warning').toEqual(['X was in use, so “Player 1 Bomb” has changed too.']);
  await tab.button('Player 2').click();
  await tab.button(/^Fire, Gamepad/).click();
  await pad.tap(3);
  await tab.button('Fire, Gamepad: Y').waitFor();

  await tab.page.reload();
  await tab.button('Bomb, Keyboard: P').waitFor();
  await tab.go();
  await tab.texts('.legend div:has(dt:text("Bomb")) kbd').toEqual(['P', 'B']);
  await tab.start();
  await tab.page.keyboard.press('KeyX');
  await tab.expectState('paused');
});

test('a setting changed during a pause takes effect at once', async () => {
  const tab = await visit();
  await tab.start();
  const isUpright = async () => {
    await tab.frames();
    const { width, height } = await tab.page.locator('.screen canvas').boundingBox();
    return height > width;
  };
  expect(await isUpright()).toBe(false);
  await tab.page.keyboard.press('Escape');
  await tab.button('Settings').click();
  await tab.button('90°').click();
  expect(await isUpright()).toBe(true);
  await tab.page.getByLabel('Full screen').click();
  await expect.poll(() => tab.page.evaluate(() => !!document.fullscreenElement), PATIENCE).toBe(true);
});
