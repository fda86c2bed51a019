// The instruction set, with each one's operands. A `value` is an index into `formulas`, and a `slot` is a cell of the
// present frame. The first four only steer, so they run even while the script is waiting, as in libbulletml.

/** The script has run out of commands. */
export const End = 0;
export const Return = 1;
/** slot, address: counts one pass of a loop, and goes back if there are more. */
export const Next = 2;
/** Ends the turn between two of a bullet's actions. */
export const Pause = 3;
/** An empty action, which still has to wait for the clock. */
export const Nothing = 4;
/** value */
export const Wait = 5;
/** slot, value, address to skip to if there are no passes (0 to run at least once) */
export const Loop = 6;
/** routine, the caller's frame size, how many values, values */
export const Call = 7;
/** type, value */
export const Direction = 8;
/** type, value */
export const Speed = 9;
/** A value for each of `VOLLEY_TAGS`: shapes the next `Fire`. */
export const Volley = 10;
/** label or -1, script routine or -1 */
export const Fire = 11;
/** ramp, type, value, term */
export const Ramp = 12;
export const Vanish = 13;
