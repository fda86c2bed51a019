import type { Input } from '../sim/input.ts';

/** What the search tells `progress` about the run that it is judging. */
export interface Attempt<Content> {
  readonly content: Content;
  readonly tick: number;
  /** Extra pixels that the player's hitbox should keep clear: 2 with `--human`, otherwise 0. */
  readonly margin: number;
  /** How many times to clear a game that starts over when it is cleared. */
  readonly loops: number;
  /** False in the middle of a held action. Then only `Infinity` and `-Infinity` count, so costly sums can be skipped. */
  readonly deciding: boolean;
}

/** All that the autopilot knows about one game. */
export interface AutopilotHints<State, Content> {
  /** The inputs worth trying, made with `input`. Earlier ones win ties. */
  actions: readonly Input[];
  /**
   * How good a state is; higher is better. It is asked after every tick. `-Infinity` rejects the state, as when a life
   * is lost or the margin is touched, and `Infinity` says that the goal is met. A run that is `won` meets it too.
   */
  progress(state: State, attempt: Attempt<Content>): number;
}
