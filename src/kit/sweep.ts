import type { Point } from '../sim/maths.ts';
import { halfHeight, halfWidth, margin, type Shape } from './shapes.ts';

// Each test follows a point from (x, y) along (dx, dy), and gives the fraction of the way at which it is first
// strictly inside a figure centred on the origin, or Infinity.

/** When a point moving along one axis comes within `reach` of zero. */
export function enters(position: number, speed: number, reach: number): number {
  if (speed === 0) return Math.abs(position) < reach ? -Infinity : Infinity;
  return ((speed > 0 ? -reach : reach) - position) / speed;
}

/** When it is out of reach again. */
export function leaves(position: number, speed: number, reach: number): number {
  return speed === 0 ? Infinity : ((speed > 0 ? reach : -reach) - position) / speed;
}

/** The start of the part of this tick that lies between two times. */
export function firstMoment(entry: number, exit: number): number {
  return entry < exit && entry < 1 && exit > 0 ? Math.max(entry, 0) : Infinity;
}

export function intoBox(x: number, y: number, dx: number, dy: number, reachX: number, reachY: number): number {
  const entry = Math.max(enters(x, dx, reachX), enters(y, dy, reachY));
  return firstMoment(entry, Math.min(leaves(x, dx, reachX), leaves(y, dy, reachY)));
}

function intoCircle(x: number, y: number, dx: number, dy: number, radius: number): number {
  const outside = x * x + y * y - radius * radius;
  if (outside < 0) return 0;
  const closing = -(x * dx + y * dy);
  const speedSquared = dx * dx + dy * dy;
  const discriminant = closing * closing - speedSquared * outside;
  if (closing <= 0 || discriminant <= 0) return Infinity;
  return firstMoment((closing - Math.sqrt(discriminant)) / speedSquared, Infinity);
}

export function intoRoundedBox(
  x: number,
  y: number,
  dx: number,
  dy: number,
  reachX: number,
  reachY: number,
  radius: number,
): number {
  const bounds = intoBox(x, y, dx, dy, reachX + radius, reachY + radius);
  if (bounds === Infinity || radius === 0) return bounds;
  return Math.min(
    intoBox(x, y, dx, dy, reachX + radius, reachY),
    intoBox(x, y, dx, dy, reachX, reachY + radius),
    intoCircle(x - reachX, y - reachY, dx, dy, radius),
    intoCircle(x + reachX, y - reachY, dx, dy, radius),
    intoCircle(x - reachX, y + reachY, dx, dy, radius),
    intoCircle(x + reachX, y + reachY, dx, dy, radius),
  );
}

export const STILL: Readonly<Point> = { x: 0, y: 0 };

/**
 * How far through `move` a shape gets before it touches `target`: from 0 (touching already) up to 1, or Infinity for
 * a miss. Both shapes are where they start the tick. Of several targets, the one with the least result is hit first.
 */
export function sweep(shape: Shape, move: Point, target: Shape, targetMove: Point = STILL): number {
  return intoRoundedBox(
    shape.x - target.x,
    shape.y - target.y,
    move.x - targetMove.x,
    move.y - targetMove.y,
    halfWidth(shape) + halfWidth(target),
    halfHeight(shape) + halfHeight(target),
    margin(shape) + margin(target),
  );
}
