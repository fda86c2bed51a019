import { picture, Session } from 'tamaya';
import { play, syncTest } from 'tamaya/testing';
import { expect, test } from 'vitest';
import game from './game.ts';

// A test plays the game with no browser. "right+fire*30" holds those buttons for 30 ticks.
const INPUTS = 'right+fire*30 fire*120 left+fire*60 fire*120 up+right*30 idle*60';

test('the player moves to the right', () => {
  const still = play(new Session(game), 'idle*20').summary();
  const moved = play(new Session(game), 'right*20').summary();
  expect(moved.player.x).toBeGreaterThan(still.player.x);
});

test('the picture changes as the game goes on', () => {
  const session = new Session(game);
  const before = picture(game, session).pixels.join();
  expect(picture(game, play(session, INPUTS)).pixels.join() === before).toBe(false);
});

test('the same inputs always give the same game, so replays work', () => {
  expect(() => syncTest(game, INPUTS)).not.toThrow();
});
