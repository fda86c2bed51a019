import type { Game } from '../game/game.ts';
import { type MountOptions, Play } from './play.ts';

/** Plays a game in an element, with keyboard, gamepad and touch, sound, menus and best scores. */
export function mount(game: Game, element: HTMLElement, options: MountOptions = {}): Play {
  return new Play(game, element, options, options.menus === false ? undefined : () => {});
}
