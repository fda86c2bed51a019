import { controlsOf } from '../game/controls.ts';
import type { Game } from '../game/game.ts';
import { type Button, type Input, input } from '../sim/input.ts';
import type { Judge } from './beam.ts';

/** For a game with no hints: each direction that it uses, with `fire`, with nothing, and with each other button. */
export function guessActions(game: Game): Input[] {
  const used = Object.keys(controlsOf(game));
  const oneOf = (...buttons: Button[]): Input[] =>
    buttons.filter((button) => used.includes(button)).map((button) => input([button]));
  const moves = [0, ...oneOf('up', 'down')].flatMap((y) => [0, ...oneOf('left', 'right')].map((x) => x | y));
  return [...oneOf('fire'), 0, ...oneOf('bomb', 'focus')].flatMap((button) => moves.map((move) => move | button));
}

/** A life outweighs any likely score. */
const POINTS_PER_LIFE = 1e9;

/** For a game with no hints: go for score, first without losing a life and then, if there are spares, at their cost. */
export function guessJudges(startingLives: number): Judge[] {
  return (startingLives > 1 ? [startingLives, 0] : [0]).map((fewestLives) => (run) => {
    const { score, lives } = run.summary();
    return lives < fewestLives ? -Infinity : score + lives * POINTS_PER_LIFE;
  });
}
