import { type Game, Session } from 'tamaya';
import { decodeReplay } from 'tamaya/replay';
import { openRun } from '../games/open-replay.ts';
import { keep } from '../saves/library.ts';
import { unpack } from '../saves/packed.ts';
import type { Run } from '../saves/run.ts';
import { dailySeed, isDaily } from '../saves/tables.ts';
import { lastUnfinished, unfinished } from '../saves/unfinished.ts';
import { notify } from '../shell/notices.tsx';
import type { Launch } from './launch.ts';
import { usePlayWords } from './words.ts';

/** A run that is ready to mount. */
export interface Attempt {
  launch: Launch;
  session: Session;
  ghost?: Session;
  /** Set for a run that was left in progress: the key that it is stored under, and how it stood. */
  resumed?: { key: string } & Pick<Run, 'kind' | 'tick'>;
}

/** How much of a stored run is played again before the page gets a turn. */
const TICKS_PER_SLICE = 1200;

async function ghostOf({ ghost }: Launch): Promise<Session | undefined> {
  const opened = ghost ? await openRun(ghost) : undefined;
  return opened && new Session(opened.game, opened.replay);
}

/** A new run. A race is on the ghost's own course, with its seed. */
export async function prepareAttempt(game: Game, launch: Launch): Promise<Attempt> {
  const ghost = await ghostOf(launch);
  const { options = {} } = launch;
  const start = ghost
    ? { seed: ghost.seed, options: ghost.options, content: ghost.source }
    : { seed: isDaily(options) ? dailySeed() : Math.random() * 2 ** 32, options };
  return { launch, ghost, session: launch.from?.fork() ?? new Session(game, start) };
}

/** The run that was left in progress, paused. One that no longer plays back is moved to the replays. */
export async function resumeAttempt(game: Game): Promise<Attempt | undefined> {
  const [key, stored] = lastUnfinished(game.id) ?? [];
  if (!key || !stored) return undefined;
  const { practiceSpeed, ghost, ...packed } = stored;
  const recording = unpack(packed);
  try {
    const session = new Session(game, decodeReplay(recording.bytes, game));
    while (session.tick < session.length && session.outcome === 'playing') {
      session.seek(session.tick + TICKS_PER_SLICE);
      await new Promise((next) => setTimeout(next));
    }
    if (session.outcome === 'playing' && session.summary().score === stored.score) {
      const launch: Launch = { begin: 'paused', options: session.options, practiceSpeed, ghost };
      return {
        launch,
        session,
        ghost: await ghostOf(launch).catch(() => undefined),
        resumed: { key, kind: stored.kind, tick: session.tick },
      };
    }
  } catch {
    // A damaged replay is set aside in the same way.
  }
  void keep(recording);
  unfinished.remove(key);
  notify({ text: usePlayWords.now().cannotResume, fault: true });
  return undefined;
}
