import { weigh } from './plain-data.ts';
import type { Snapshot } from './simulation.ts';

const FIRST_SPACING_TICKS = 60;
const BUDGET_BYTES = 48e6;
/** Neighbouring keyframes share their event objects, so each pays for about half of one. */
const BYTES_PER_EVENT = 56;

interface Keyframe<State> {
  snapshot: Snapshot<State>;
  bytes: number;
}

/** Evenly spaced snapshots from tick 0. When they outgrow their budget, every other one is dropped. */
export class Keyframes<State> {
  #frames: Keyframe<State>[] = [];
  #spacing = FIRST_SPACING_TICKS;
  #bytes = 0;

  isDue(tick: number): boolean {
    return tick === this.#frames.length * this.#spacing;
  }

  add(snapshot: Snapshot<State>): void {
    const bytes = weigh(snapshot.state) + snapshot.events.length * BYTES_PER_EVENT + 300;
    this.#frames.push({ snapshot, bytes });
    this.#bytes += bytes;
    if (this.#bytes > BUDGET_BYTES && this.#frames.length > 2) {
      this.#spacing *= 2;
      this.#keep((_, index) => index % 2 === 0);
    }
  }

  /** The latest keyframe at or before `tick`. */
  before(tick: number): Snapshot<State> {
    return this.#frames[Math.min(Math.floor(tick / this.#spacing), this.#frames.length - 1)]!.snapshot;
  }

  dropAfter(tick: number): void {
    this.#keep(({ snapshot }) => snapshot.tick <= tick);
  }

  /** Snapshots never change, so a fork shares them. */
  copyFrom(other: Keyframes<State>): void {
    this.#frames = [...other.#frames];
    this.#spacing = other.#spacing;
    this.#bytes = other.#bytes;
  }

  #keep(wanted: (frame: Keyframe<State>, index: number) => boolean): void {
    this.#frames = this.#frames.filter(wanted);
    this.#bytes = this.#frames.reduce((sum, { bytes }) => sum + bytes, 0);
  }
}
