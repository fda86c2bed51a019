import type { Context, Phased, Point } from 'tamaya';
import type { Course } from '../stage/course.ts';
import type { ObjectKind } from '../stage/stage.ts';
import type { Tuning } from './tuning.ts';

/** What the rules are given: the tuning, and the stage laid out. */
export interface Content extends Tuning {
  readonly course: Course;
}

export type Step = Context<Content>;

/** Something whose centre is at (x, y) in the world. Everything picks its `move`, is swept, and only then moves. */
export interface Mover extends Point {
  move: Point;
}

export type EnemyKind = ObjectKind | 'ufo' | 'fireball';

/** `armed` is a parked rocket that will launch; anything else that stands still is `standing`. */
export interface Enemy extends Mover, Phased<'standing' | 'armed' | 'climbing' | 'weaving' | 'streaking'> {
  kind: EnemyKind;
  /** For a rocket, its error of aim in pixels. For a UFO, the height that it weaves about. */
  aim: number;
}

/** Everything that changes during a run. */
export interface State {
  /** The world x of the screen's left edge. */
  scroll: number;
  /** The index of the last checkpoint passed. */
  section: number;
  /** Counts from 1. */
  loop: number;
  /** The loop that the run began on. */
  firstLoop: number;
  score: number;
  /** Includes the life in play. */
  lives: number;
  /** Ticks of flight left. */
  fuel: number;
  ship: Mover;
  shots: Mover[];
  bombs: Mover[];
  /** Ticks until a held button repeats. */
  reload: { shot: number; bomb: number };
  enemies: Enemy[];
  /** The index of the next of the course's objects to scroll into view. */
  nextObject: number;
  /** The ticks when the ship crashed and when the base fell. */
  crashedAt: number | null;
  clearedAt: number | null;
}
