import type { Game } from '../game/game.ts';
import { type MountOptions, Play } from './play.ts';
import type { Keeper } from './saves/keeper.ts';
import { prefixOf } from './saves/prefix.ts';

/** Whether there is anything to load, or a failure to tell the player about. */
function needsKeeper(saveAs: string): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(prefixOf(saveAs)));
  } catch {
    return true;
  }
}

/**
 * Plays a game in an element, with keyboard, gamepad and touch, sound, menus, best scores and replays. The picture
 * fills the element; one with no height of its own takes the picture's shape.
 */
export function mount(game: Game, element: HTMLElement, options: MountOptions = {}): Play {
  if (options.menus === false) return new Play(game, element, options);
  const { saveAs = game.id } = options;
  // Saves and menus are fetched only when they are first wanted.
  let keeper: Promise<Keeper> | undefined;
  const withKeeper = (work?: (keeper: Keeper) => void): void => {
    keeper ??= import('./saves/keeper.ts').then(({ Keeper }) => new Keeper(play, saveAs));
    void keeper.then(work);
  };
  const onPhase: MountOptions['onPhase'] = (phase, { session, assisted }) => {
    if (phase === 'ended') withKeeper((kept) => kept.record(session, assisted));
    else if (keeper && session.tick === 0) withKeeper((kept) => kept.showBest());
    options.onPhase?.(phase, play);
  };
  const play = new Play(game, element, { ...options, onPhase }, () => withKeeper((kept) => kept.openMenu()));
  if (needsKeeper(saveAs)) withKeeper();
  return play;
}
