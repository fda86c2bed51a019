/** After a longer gap the game carries on from where it was, in place of racing to catch up. */
const LONGEST_FRAME_MS = 80;
/** A frame this close to a whole number of ticks, or to a whole fraction of one, is taken to be exactly that. */
const SNAP_TOLERANCE = 0.1;

/** Turns the display's frames, at any refresh rate, into a steady number of ticks a second. */
export class Clock {
  #then: number | undefined;
  /** Starts clear of every simple fraction, so that rounding in the sum never decides which frame gets a tick. */
  #owed = 0.47;
  /** The ticks that snapping has hidden. They are paid in one go, or jitter would make frames alternate. */
  #drift = 0;

  /** How many ticks to play in the frame that starts at `now`, in milliseconds. */
  ticksDue(now: number, ticksPerSecond: number): number {
    const exact = (Math.min(now - (this.#then ?? now), LONGEST_FRAME_MS) * ticksPerSecond) / 1000;
    const even = exact < 1 ? 1 / Math.round(1 / exact) : Math.round(exact);
    const step = Math.abs(exact - even) < even * SNAP_TOLERANCE ? even : exact;
    this.#then = now;
    this.#drift += exact - step;
    const repaid = Math.abs(this.#drift) > 0.75 ? Math.sign(this.#drift) : 0;
    this.#drift -= repaid;
    this.#owed += step + repaid;
    const due = Math.max(Math.floor(this.#owed), 0);
    this.#owed -= due;
    return due;
  }
}
