import type { FileError } from '../text/file-error.ts';

/**
 * The instruction set, with each one's operands. A `value` is an index into `formulas`, and a `slot` is a cell of the
 * present frame. The first four only steer, so they run even while the script is waiting, as in libbulletml.
 */
export enum Op {
  /** The script has run out of commands. */
  End,
  Return,
  /** slot, address: counts one pass of a loop, and goes back if there are more. */
  Next,
  /** Ends the turn between two of a bullet's actions. */
  Pause,
  /** An empty action, which still has to wait for the clock. */
  Nothing,
  /** value */
  Wait,
  /** slot, value, address to skip to if there are no passes (0 to run at least once) */
  Loop,
  /** routine, the caller's frame size, how many values, values */
  Call,
  /** type, value */
  Direction,
  /** type, value */
  Speed,
  /** A value for each of `VOLLEY_TAGS`: shapes the next `Fire`. */
  Volley,
  /** label or -1, script routine or -1 */
  Fire,
  /** ramp, type, value, term */
  Ramp,
  Vanish,
}

/** The codes of `TYPES`. */
export enum Type {
  Aim,
  Absolute,
  Relative,
  Sequence,
}

/** The cells of a running script. Its ramps follow, and then its stack. Addresses count from its first cell. */
export enum Cell {
  /** The first four are a bullet's body, in the order of the ramps that change them. */
  Direction,
  Speed,
  DriftX,
  DriftY,
  /** The tick in which there is next something to do. */
  Wake,
  Size,
  Pattern,
  Rank,
  /** 1, or -1 in a mirror image. Scripts run unmirrored: only their aim and their movement are flipped. */
  Side,
  Address,
  Frame,
  Clock,
  /** NaN until set. */
  LastDirection,
  LastSpeed,
  /** One bit for each ramp that is running. */
  Ramping,
  Ramps,
}

/** A ramp is its first value, its goal, its first tick and its length. */
export const RAMP_CELLS = 4;

/** A frame is the address and the frame to return to, then parameters, then a count and a limit for each loop. */
export const FRAME_HEADER = 2;

/** The fields of each entry in `routines`. */
export enum Routine {
  Address,
  Parameters,
  /** 1 if it never returns, so that a call to it may reuse the whole stack. */
  Endless,
  /** The cells that a script needs if it starts here. */
  Size,
  Fields,
}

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
  /** An error that names the action which holds an address. */
  fault(address: number, reason: string): FileError;
}
