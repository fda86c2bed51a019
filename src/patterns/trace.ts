import type { Pattern } from './compiler/program.ts';
import { Barrage } from './runner/barrage.ts';
import type { Emitter } from './runner/emitter.ts';
import type { Scene } from './runner/runner.ts';

export const EMITTER_START = { x: 120, y: 80 };
export const TARGET_START = { x: 120, y: 280 };
const STYLES = { bullet: { radius: 2 } };

/** The choices that the standard scene leaves open. */
interface TraceSettings {
  rank?: number;
  /** What `$rand` is every time. */
  rand?: number;
  emitters?: number;
}

/** A BulletML pattern in the scene by which runners are compared: a still target, no edges and no chance. */
export class Trace {
  readonly bullets: Barrage;
  readonly emitters: Emitter[];
  tick = 0;
  readonly #scene: Scene;

  constructor(pattern: Pattern, { rank = 0.5, rand = 0.5, emitters = 1 }: TraceSettings = {}) {
    this.bullets = new Barrage(STYLES, { pattern });
    this.emitters = Array.from({ length: emitters }, () => this.bullets.emitter('pattern', EMITTER_START, { rank }));
    this.#scene = { targets: [TARGET_START], random: { next: () => rand } };
  }

  /** Plays on to the end of a tick. */
  runTo(tick: number): this {
    for (; this.tick < tick; this.tick++) this.bullets.step(this.#scene, this.emitters);
    return this;
  }

  /** Where each bullet is, oldest first. */
  positions(): [number, number][] {
    return this.bullets.circles().map(({ x, y }) => [x, y]);
  }
}
