import { existsSync } from 'node:fs';
import { CATALOGUE } from '../../games/catalogue.ts';
import type { Game } from '../game/game.ts';
import { unknownName } from '../sim/unknown-name.ts';
import { UsageError } from './errors.ts';

/** A built-in game by its name, or a maker's by the path of its file or folder. */
export async function loadGame(nameOrPath: string): Promise<Game> {
  const builtIn = CATALOGUE.get(nameOrPath.normalize('NFKC').toLowerCase());
  if (builtIn) return builtIn();
  if (existsSync(nameOrPath)) return (await import('./makers-game.ts')).loadMakersGame(nameOrPath);
  throw new UsageError(`${unknownName('game', nameOrPath, [...CATALOGUE.keys()])} Or give the path of your own.`);
}
