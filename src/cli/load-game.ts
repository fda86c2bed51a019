import { CATALOGUE } from '../../games/catalogue.ts';
import type { Game } from '../game/game.ts';
import { builtInId, gameEntry } from './maker/entry.ts';

/** A built-in game by its name, or a maker's by the path of its file or folder. */
export async function loadGame(nameOrPath: string): Promise<Game> {
  const id = builtInId(nameOrPath);
  return id ? CATALOGUE.get(id)!() : (await import('./maker/load.ts')).loadMakersGame(gameEntry(nameOrPath));
}
