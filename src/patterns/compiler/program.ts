import type { FileError } from '../../text/file-error.ts';

/** A ramp is its first value, its goal, its first tick and its length. */
export const RAMP_CELLS = 4;

/** A frame is the address and the frame to return to, then parameters, then a count and a limit for each loop. */
export const FRAME_HEADER = 2;

/** A compiled pattern. It never changes, so any number of emitters and snapshots share it. */
export interface Pattern {
  /** The labels of its top actions. */
  readonly tops: readonly string[];
  /** The labels of the bullets that it can fire. */
  readonly labels: readonly string[];
  /** Parts that have no effect and are probably slips. */
  readonly warnings: readonly FileError[];
  /** @internal */
  readonly program: Program;
}

export interface Program {
  readonly code: Int32Array;
  readonly formulas: Float64Array;
  /** The first are those of the top actions. */
  readonly routines: Int32Array;
  readonly tops: number;
  /** The cell at which a script's stack starts. */
  readonly stack: number;
  /** Whether each label must name a style, as the builder's do. */
  readonly built: boolean;
  /** An error that names the actions which hold some addresses: the instruction at fault, then its callers. */
  fault(addresses: readonly number[], reason: string): FileError;
}
