import type { Play } from 'tamaya/browser';
import { encodeReplay, isCustom } from 'tamaya/replay';
import { SHORT_CUTS } from '../games/cabinets.ts';
import { keep } from '../saves/library.ts';
import { newId } from '../saves/new-id.ts';
import { pack } from '../saves/packed.ts';
import { profile } from '../saves/preferences.ts';
import { newRun, type Recording, type Run } from '../saves/run.ts';
import { unfinished } from '../saves/unfinished.ts';
import type { Attempt } from './prepare.ts';

/** The most that a crash of the browser can cost. Pausing or leaving notes the run down at once. */
const NOTE_EVERY_MS = 5000;
/** A run that is given up sooner than this is a false start, and is not kept. */
const WORTH_KEEPING_SECONDS = 10;

/** Which table a run belongs in. */
export function kindOf({ launch, session, resumed }: Attempt): Run['kind'] {
  const { rules, options } = session;
  if (isCustom(rules, { content: session.source })) return 'custom';
  const isShortCut = SHORT_CUTS.some((name) => options[name] !== rules.options?.[name]?.[0]);
  return isShortCut || launch.practiceSpeed || launch.from ? 'practice' : (resumed?.kind ?? 'fair');
}

/** Keeps one run safe: noted down while it goes on, and filed when it is over. */
export class Recorder {
  readonly #play: Play;
  readonly #attempt: Attempt;
  readonly #kind: Run['kind'];
  /** A practice run that is rewound after its end replaces its own record. */
  readonly #id = newId();
  /** The keys of this run's notes. There are two when storage has refused the newer. */
  #notes: string[];
  #notedTick: number;

  constructor(play: Play, attempt: Attempt) {
    this.#play = play;
    this.#attempt = attempt;
    this.#kind = kindOf(attempt);
    this.#notes = attempt.resumed ? [attempt.resumed.key] : [];
    this.#notedTick = attempt.session.tick;
    const timer = setInterval(() => this.note(), NOTE_EVERY_MS);
    addEventListener('pagehide', () => this.note(), { signal: play.signal });
    play.signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.note();
    });
  }

  /** Stores the run as it stands, if it is in progress and has moved. */
  note(): void {
    const { tick, outcome } = this.#play.session;
    if (tick === this.#notedTick || outcome !== 'playing') return;
    const { practiceSpeed, ghost } = this.#attempt.launch;
    const { key, stored } = unfinished.add({ ...pack(this.#recording()), practiceSpeed, ghost });
    for (const stale of this.#notes.splice(stored ? 0 : 1)) unfinished.remove(stale);
    this.#notes.push(key);
    this.#notedTick = tick;
  }

  /** Files the run among the scores and replays. */
  finish(): Recording {
    const recording = this.#recording();
    void keep(recording);
    this.#forget();
    return recording;
  }

  /** Ends a run that the player has walked away from for another. */
  giveUp(): void {
    const { tick, outcome, ticksPerSecond } = this.#play.session;
    const played = tick - (this.#attempt.launch.from?.tick ?? 0);
    if (outcome === 'playing' && played >= WORTH_KEEPING_SECONDS * ticksPerSecond) this.finish();
    else this.#forget();
  }

  #forget(): void {
    for (const key of this.#notes.splice(0)) unfinished.remove(key);
    this.#notedTick = this.#play.session.tick;
  }

  #recording(): Recording {
    const { session } = this.#play;
    const replay = session.toReplay();
    const run = newRun(replay, session.ticksPerSecond, profile.value.name ?? '', this.#kind);
    return { run: { ...run, id: this.#id }, bytes: encodeReplay(replay) };
  }
}
