import type { Pad } from './input.ts';
import type { Point } from './maths.ts';
import type { OptionChoices, Options } from './options.ts';
import type { Random } from './random.ts';

/** A game's rate unless it names another, and the rate by which files' times become ticks. */
export const USUAL_TICKS_PER_SECOND = 60;

/** Whether a run is still going on, and how it ended. */
export type Outcome = 'playing' | 'won' | 'lost';

/** Something that happened, for effects and sounds to follow. The rules never read events back. */
export interface GameEvent extends Readonly<Point> {
  readonly name: string;
  readonly tick: number;
  /** A number for the effect to use, such as the points to show. */
  readonly value: number;
}

/** What `create` is given. */
export interface Setup<Content> {
  readonly content: Content;
  readonly options: Options;
  readonly random: Random;
}

/** What `step` is given. */
export interface Context<Content> extends Setup<Content> {
  /** 1 on the first tick of play. */
  readonly tick: number;
  /** The first player's controls. */
  readonly pad: Pad;
  /** Both players' controls. */
  readonly pads: readonly [Pad, Pad];
  /** Starts the effect and the sound of that name. */
  emit(name: string, at?: Point, value?: number): void;
  /** Ends the run after this tick. The first call counts. */
  finish(outcome: 'won' | 'lost'): void;
}

/** How the player stands. A game may add fields of its own. */
export interface Standing {
  score: number;
  /** Includes the life in play. */
  lives: number;
  /** In screen pixels. */
  player: Point;
  [extra: string]: unknown;
}

/** Where a run has got to: what the command line prints and what a replay is checked against. */
export interface Summary extends Standing {
  tick: number;
  outcome: Outcome;
}

/**
 * The part of a game that decides what happens. `Source` is the content as it is written and stored in replays,
 * and `Content` is what `prepare` makes of it.
 */
export interface Rules<State = unknown, Source = unknown, Content = Source> {
  /** Names the game in replays, saves and URLs. */
  id: string;
  /** 60 unless given. */
  ticksPerSecond?: number;
  /** Every number, stage and pattern that affects play, as data that JSON can hold. A replay embeds it. */
  content?: Source;
  /** Turns content into the form that the rules use, such as stage text into a tile map. Throws if it is faulty. */
  prepare?(source: Source): Content;
  /** The choices made before a run. The command line sets `stage` and `difficulty`, and hosts read `players`. */
  options?: OptionChoices;
  /** The state before the first tick: plain objects, arrays, numbers, strings and pools. */
  create(setup: Setup<Content>): State;
  /** Moves the state on by one tick. */
  step(state: State, context: Context<Content>): void;
  /** Needed only if the state has no `score`, `lives` and `player` (or `ship`) to read. */
  summary?(state: State, content: Content): Standing;
}
