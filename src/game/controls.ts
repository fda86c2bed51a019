import type { Game } from './game.ts';

/** The buttons that a game uses, each with its word for what that does. */
export function controlsOf(game: Game): NonNullable<Game['controls']> {
  return game.controls ?? { up: 'up', down: 'down', left: 'left', right: 'right', fire: 'fire' };
}
