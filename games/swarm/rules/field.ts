import { distance, type Point } from 'tamaya';
import { SCREEN } from '../stage/stage.ts';
import type { Ship, World } from './state.ts';

const TOP_PIXELS = 26;
const EDGE_PIXELS = 5;

/** Whether a point is on the screen, or within `margin` pixels of it. */
export function onScreen({ x, y }: Point, margin = 0): boolean {
  return x >= -margin && x <= SCREEN.width + margin && y >= -margin && y <= SCREEN.height + margin;
}

/** Nothing can be hurt until it is clear of the edges and the score line, so that every enemy is seen before it dies. */
export function inPlay(at: Point): boolean {
  return at.y >= TOP_PIXELS && onScreen(at, -EDGE_PIXELS);
}

export function isFlying({ phase }: Ship): boolean {
  return phase === 'flying';
}

/** The ship that an enemy at this point goes for. */
export function nearestShip({ ships }: World, from: Point): Ship {
  const [first, second] = ships as [Ship, Ship?];
  if (!second || second.lives === 0) return first;
  return first.lives === 0 || distance(from, second) < distance(from, first) ? second : first;
}
