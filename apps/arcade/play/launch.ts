import type { Options, Session } from 'tamaya';
import type { Aids } from '../saves/unfinished.ts';
import { go } from '../shell/route.ts';

/** The menus that can cover a game. */
export type MenuName = 'main' | 'options' | 'practice' | 'settings';

/** How to begin a run. Retrying begins it in the same way again. */
export interface Launch extends Aids {
  /** `countdown` unless given. */
  begin?: 'title' | 'paused';
  /** Opens at once. */
  menu?: MenuName;
  options?: Options;
  /** A moment to take over from. Each attempt plays a fork of it. */
  from?: Session;
}

let pending: Launch | undefined;

/** Goes to a game's page, and begins there in this way. */
export function launch(game: string, how: Launch): void {
  pending = how;
  go(`play/${game}`);
}

/** How the page was asked to begin, if it was. It is told only once. */
export function takeLaunch(): Launch | undefined {
  const how = pending;
  pending = undefined;
  return how;
}
