import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Game } from '../../game/game.ts';
import { explainErrorsWith } from '../errors.ts';
import { protectInput } from '../files.ts';
import { bundleGame } from './bundle.ts';
import { ENGINE } from './engine.ts';
import { gameIn } from './game-in.ts';
import { explainThrown } from './places.ts';

/** Bundles a game from its source and loads it. From then on, what it throws is reported with its own file and line. */
export async function loadMakersGame(entry: string): Promise<Game> {
  const built = await bundleGame(entry, {
    engineUrl: (specifier) => pathToFileURL(ENGINE.get(specifier)!).href,
    onFile: (path) => existsSync(path) && protectInput(path),
  });
  // The engine may be many calls deep when it finds a game's mistake.
  Error.stackTraceLimit = 100;
  explainErrorsWith(({ message, stack }) => explainThrown(built, message, stack));
  const source = Buffer.from(`${built.code}\n//# sourceURL=${built.name}`).toString('base64');
  return gameIn(await import(`data:text/javascript;base64,${source}`), entry);
}
