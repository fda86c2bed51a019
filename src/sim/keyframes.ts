import { weigh } from './plain-data.ts';
import type { Snapshot } from './simulation.ts';

const SPACING_TICKS = 60;
const BUDGET_BYTES = 48e6;
/** Thinning stops this far under the budget, so that it is seldom needed. */
const THINNED_BYTES = 42e6;
/** Apart from its state and its events. */
const BYTES_PER_SNAPSHOT = 300;
/** Neighbouring keyframes share their event objects, so each pays for about half of one. */
const BYTES_PER_EVENT = 56;
/** As measured on Swarm, a tick with a state of this size takes about twice as long as one with almost none. */
const SLOW_BYTES = 100_000;

interface Keyframe<State> {
  snapshot: Snapshot<State>;
  bytes: number;
}

/** Snapshots from tick 0 on. When they outgrow their budget, those that are quickest to play through are dropped. */
export class Keyframes<State> {
  #frames: Keyframe<State>[] = [];
  #bytes = 0;

  isDue(tick: number): boolean {
    return tick % SPACING_TICKS === 0 && tick > this.#frames.at(-1)!.snapshot.tick;
  }

  add(snapshot: Snapshot<State>): void {
    const bytes = weigh(snapshot.state) + snapshot.events.length * BYTES_PER_EVENT + BYTES_PER_SNAPSHOT;
    this.#frames.push({ snapshot, bytes });
    this.#bytes += bytes;
    if (this.#bytes <= BUDGET_BYTES) return;
    for (let work = SPACING_TICKS; this.#bytes > THINNED_BYTES && this.#frames.length > 2; work *= 1.2) {
      this.#thin(work);
    }
  }

  /** The latest keyframe at or before `tick`. */
  before(tick: number): Snapshot<State> {
    return this.#frames.findLast(({ snapshot }) => snapshot.tick <= tick)!.snapshot;
  }

  dropAfter(tick: number): void {
    this.#keep(({ snapshot }) => snapshot.tick <= tick);
  }

  /** Snapshots never change, so a fork shares them. */
  copyFrom(other: Keyframes<State>): void {
    this.#frames = [...other.#frames];
    this.#bytes = other.#bytes;
  }

  /** Drops keyframes, leaving no new gap that takes more than `work` to play. Its unit is one tick of a tiny state. */
  #thin(work: number): void {
    const frames = this.#frames;
    let gap = 0;
    this.#keep(({ snapshot, bytes }, index) => {
      const onward = ((frames[index + 1]?.snapshot.tick ?? Infinity) - snapshot.tick) * (1 + bytes / SLOW_BYTES);
      const needed = index === 0 || gap + onward > work;
      gap = needed ? onward : gap + onward;
      return needed;
    });
  }

  #keep(wanted: (frame: Keyframe<State>, index: number) => boolean): void {
    this.#frames = this.#frames.filter(wanted);
    this.#bytes = this.#frames.reduce((sum, { bytes }) => sum + bytes, 0);
  }
}
