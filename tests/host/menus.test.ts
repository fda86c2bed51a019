import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { COUNTDOWN_FRAMES, openGame, openPlaying } from './open.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const press = (page, name) => button(page, name).click({ force: true });

test("the keyboard alone pauses, chooses the game's options and starts again", async () => {
  const { page, phase, errors } = await openPlaying();
  await page.keyboard.press('KeyP');
  await button(page, 'Resume').waitFor();
  await page.keyboard.press('KeyP');
  expect(await phase()).toBe('countdown');
  await page.keyboard.press('Escape');
  await button(page, 'Resume').waitFor();
  for (const key of 'ArrowDown ArrowDown Enter ArrowDown ArrowRight ArrowDown Enter'.split(' ')) {
    await page.keyboard.press(key);
  }
  expect(await page.evaluate(() => play.session.options)).toEqual({ players: 1, difficulty: 'hard' });
  expect([await phase(), await page.getByRole('dialog').count(), errors]).toEqual(['countdown', 0, []]);
});

test('a pad with no standard mapping gives no phantom input, and binds its trigger by itself', async () => {
  const { page, pads, frames, player, phase } = await openPlaying();
  const resting = { mapping: '', axes: [0, 0, -1, 0, 0, -1] };
  const push = async (axis) => {
    await pads.set([], { ...resting, axes: resting.axes.with(axis, 1) });
    await frames(3);
    await pads.set([], resting);
    await frames(3);
  };
  await pads.set([], resting);
  await frames(20);
  expect(await player()).toEqual({ x: 0, y: 0, fire: 0, shots: 0, bombs: 0 });
  await pads.tap(9, resting);
  await button(page, 'Resume').waitFor();
  await button(page, 'Scores and replays').focus();
  await pads.tap(13, resting);
  await pads.tap(0, resting);
  await page.locator('[data-action=bomb]').focus();
  await pads.tap(0, resting);
  await push(5);
  expect(await page.locator('[data-action=bomb]').textContent()).toBe('Axis 5+ · X');
  await pads.tap(1, resting);
  await pads.tap(1, resting);
  await frames(COUNTDOWN_FRAMES);
  await push(5);
  expect([await phase(), await player()]).toEqual(['playing', { x: 0, y: 0, fire: 0, shots: 0, bombs: 1 }]);
});

test('a rebound key shows the character typed, and it and the volume outlast a reload', async () => {
  const { page, context, frames, player } = await openGame();
  await page.keyboard.press('Escape');
  await press(page, 'Controls');
  await page.locator('[data-action=fire]').click({ force: true });
  const devtools = await context.newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'Semicolon', key: 'ö' });
  await page.getByText('Ö · Pad A').waitFor();
  await press(page, 'Back');
  await press(page, 'Settings');
  await page.getByLabel('Music').fill('0.3');

  await page.reload();
  await page.evaluate(() => Object.assign(window, { play: tamaya.mount(probe, box(), { begin: 'countdown' }) }) && 0);
  await page.waitForFunction(() => play.settings.musicVolume === 0.3, null, { polling: 20 });
  await frames(COUNTDOWN_FRAMES);
  for (const key of ['KeyZ', 'Semicolon']) {
    await page.keyboard.press(key);
    await frames(3);
  }
  expect((await player()).shots).toBe(1);
});

test('a run can be watched, saved and opened again, a bad file is explained, and every page passes axe', async () => {
  const { page, frames, errors } = await openPlaying({ changes: { content: { end: 50, speed: 1 } } });
  await page.evaluate(axe.source);
  const checkAccess = async () => {
    const { violations } = await page.evaluate(() => window.axe.run(play.element));
    expect(violations.filter(({ impact }) => /serious|critical/.test(impact)).map(({ id }) => id)).toEqual([]);
  };
  await frames(60);
  await page.keyboard.press('Escape');
  for (const name of ['New game…', 'Controls', 'Settings', 'Scores and replays']) {
    await press(page, name);
    await checkAccess();
    if (name !== 'Scores and replays') await press(page, 'Back');
  }
  await page.waitForFunction(async () => (await indexedDB.databases()).length > 0, null, { polling: 20 });
  await press(page, 'Watch');
  await button(page, 'Save').waitFor();
  await frames(22);
  expect(await page.getByLabel('Position').inputValue()).toBe('20');
  await checkAccess();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
  expect(download.suggestedFilename()).toBe('probe-50.replay');
  const saved = readFileSync(await download.path());
  await press(page, 'Back');

  const choose = async (name, buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a replay file…')]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
  };
  await choose('<i>notes</i>.replay', Buffer.from('shopping list'));
  expect(await page.getByRole('alert').textContent()).toContain('<i>notes</i>.replay: ');
  await choose('run.replay', saved);
  expect(await page.getByLabel('Position').getAttribute('max')).toBe('50');
  expect(errors).toEqual([]);
});
