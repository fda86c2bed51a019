import type { Point } from '../../sim/maths.ts';

/** How an emitter starts. */
export interface EmitterSettings {
  /** The style of bullets whose label names none. The first style unless given. */
  style?: string;
  /** `$rank`, from 0 (easiest) to 1, for the emitter and for the bullets that it fires. 0.5 unless given. */
  rank?: number;
  /** What `relative` directions count from. 180, straight down, unless given. */
  direction?: number;
  /** Starts the pattern again each time that it ends. */
  loop?: boolean;
  /** Fires the pattern's mirror image, left for right. */
  mirror?: boolean;
}

/** One running pattern. It is plain data: keep it on the enemy that fires it, and change its settings at any time. */
export interface Emitter extends Point, Required<EmitterSettings> {
  readonly pattern: string;
  /** While true, the pattern keeps time but its shots are dropped, as for an enemy that is off screen. */
  silent: boolean;
  /** `ended` once every top action has run out, and `vanished` after `vanish` or `stop`. */
  status: 'running' | 'ended' | 'vanished';
  /** Ticks that it has run. */
  age: number;
  /** @internal Tells its lasers from others. */
  readonly id: number;
  /** @internal Its scripts, end to end. The first holds the body that they share. */
  cells: Float64Array;
}
