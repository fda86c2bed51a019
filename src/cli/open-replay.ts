import { createContext, Script } from 'node:vm';
import { CATALOGUE } from '../../games/catalogue.ts';
import type { Game } from '../game/game.ts';
import { decodeReplay } from '../replay/codec.ts';
import { readReplayHeader } from '../replay/header.ts';
import { oneLine } from '../replay/one-line.ts';
import { type Verdict, verifyReplay } from '../replay/verify.ts';
import type { Replay } from '../sim/session.ts';
import { FileError } from '../text/file-error.ts';
import type { InputFile } from './files.ts';
import type { ReadOptions } from './format.ts';
import { loadGame } from './load-game.ts';
import { percent, withProgress } from './progress.ts';

const STUCK_SECONDS = 5;

const scope = createContext({});
const callWork = new Script('work()');

/** Content can be well formed and still send the rules into an endless loop, which only `node:vm` can interrupt. */
function unlessStuck<Result>(work: () => Result): Result {
  scope.work = work;
  try {
    return callWork.runInContext(scope, { timeout: STUCK_SECONDS * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(`The rules were stuck for ${STUCK_SECONDS} seconds on this replay's content.`);
  }
}

const namedGames = new Map<string, Promise<Game>>();

/** A replay's own word picks only among the built-in games: it is never taken as a path. */
function gameOf(id: string, file: string, named: string | undefined): Promise<Game> {
  if (named !== undefined) return namedGames.get(named) ?? namedGames.set(named, loadGame(named)).get(named)!;
  const load = CATALOGUE.get(id);
  if (load) return load();
  throw new FileError({ file }, `This is a replay of "${oneLine(id)}". Give the path of that game with --game.`);
}

/** Reads a replay, finds its game and plays it through. */
export async function openReplay(
  { name, bytes }: InputFile,
  options: ReadOptions,
): Promise<{ game: Game; replay: Replay; verdict: Verdict }> {
  const game = await gameOf(readReplayHeader(bytes, name).game, name, options.game);
  const replay = unlessStuck(() => decodeReplay(bytes, game, name));
  let seconds = 0;
  const verdict = withProgress((show) =>
    verifyReplay(game, replay, (play) => {
      unlessStuck(play);
      seconds++;
      show(() => `Playing the replay: ${percent(seconds / (replay.checksums.length + 1))}`);
    }),
  );
  return { game, replay, verdict };
}
