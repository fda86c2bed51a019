import type { Point } from '../sim/maths.ts';

/** A circle around (x, y). */
export interface Circle extends Point {
  radius: number;
}

/** An upright rectangle whose centre is (x, y). */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Anything that can collide. */
export type Shape = Circle | Box;

// Both shapes are a box with a rounded margin: a circle is all margin, and a box has none.
export const halfWidth = (shape: Shape): number => ('radius' in shape ? 0 : shape.width / 2);
export const halfHeight = (shape: Shape): number => ('radius' in shape ? 0 : shape.height / 2);
export const margin = (shape: Shape): number => ('radius' in shape ? shape.radius : 0);

/** Whether two shapes overlap. Shapes that only meet at their edges do not. */
export function touches(a: Shape, b: Shape): boolean {
  const gapX = Math.abs(a.x - b.x) - halfWidth(a) - halfWidth(b);
  const gapY = Math.abs(a.y - b.y) - halfHeight(a) - halfHeight(b);
  const reach = margin(a) + margin(b);
  if (!(gapX < reach && gapY < reach)) return false;
  return gapX <= 0 || gapY <= 0 || gapX * gapX + gapY * gapY < reach * reach;
}
