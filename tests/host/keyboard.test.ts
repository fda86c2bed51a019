import { expect, test } from 'vitest';
import { COUNTDOWN_FRAMES, openGame } from './open.ts';

test.each(['Space', 'Enter', 'KeyZ'])('%s starts a countdown and never fires, however long it is held', async (key) => {
  const { page, frames, phase, player, errors } = await openGame();
  await page.keyboard.down(key);
  expect(await phase()).toBe('countdown');
  await frames(COUNTDOWN_FRAMES);
  await page.keyboard.down(key);
  await frames(5);
  expect([await phase(), (await player()).fire]).toEqual(['playing', 0]);
  await page.keyboard.up(key);
  await page.keyboard.press('Space');
  await frames(5);
  expect((await player()).fire).toBe(1);
  expect(errors).toEqual([]);
});
