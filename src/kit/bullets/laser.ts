import { cos, type Point, sin } from '../../sim/maths.ts';
import type { Shape } from '../shapes.ts';
import { sweep } from '../sweep.ts';
import type { BulletStyle } from './style.ts';

/** A straight beam from (x, y). It is plain data: move or turn it as you like. */
export interface Laser extends Point {
  style: string;
  direction: number;
  /** Degrees a tick that it sweeps while it burns. */
  turn: number;
  /** Ticks since its warning began. */
  age: number;
  /** The emitter that it moves with, and where it sits from that emitter. */
  mount?: Point & { emitter: number };
}

/** A beam widens for this long after its warning, and is harmless until it is at full width. */
export const LASER_OPENING_TICKS = 4;

/** A burning beam counts as grazed once in this many ticks. */
export const LASER_GRAZE_TICKS = 6;

const root = { x: 0, y: 0, radius: 0 };
const beam = { x: 0, y: 0 };

export function laserTouches(laser: Laser, { radius, laser: timing }: BulletStyle, shape: Shape): boolean {
  if (radius === 0 || laser.age < timing!.warningTicks + LASER_OPENING_TICKS) return false;
  root.x = laser.x;
  root.y = laser.y;
  root.radius = radius;
  beam.x = sin(laser.direction) * timing!.length;
  beam.y = -cos(laser.direction) * timing!.length;
  return sweep(root, beam, shape) !== Infinity;
}

/** Moves a beam on by one tick, and says whether it is still there. */
export function ageLaser(laser: Laser, { laser: timing }: BulletStyle): boolean {
  if (++laser.age > timing!.warningTicks) laser.direction += laser.turn;
  return laser.age < timing!.warningTicks + timing!.ticks;
}
