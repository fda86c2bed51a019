import { type Box, type Point, sweep } from 'tamaya';
import { sweepTerrain } from '../stage/terrain.ts';
import type { Content, Enemy, Mover } from './state.ts';

/** The first thing in a mover's path. */
interface Impact {
  /** The fraction of this tick's move at which it is met. */
  time: number;
  /** Undefined for terrain. */
  enemy: Enemy | undefined;
}

/** No part of a body is further than this from its centre, by the limits on tuning. */
const BODY_REACH = 40;

/** A part of a body where it is in the world. */
export function placed({ x, y }: Point, part: Box): Box {
  return { x: x + part.x, y: y + part.y, width: part.width, height: part.height };
}

/** When in this tick any part of a body first touches terrain, or Infinity. */
export function timeToTerrain(mover: Mover, body: readonly Box[], { course }: Content): number {
  let first = Infinity;
  for (let part = 0; part < body.length; part++) {
    first = Math.min(first, sweepTerrain(course.terrain, mover, body[part]!, mover.move));
  }
  return first;
}

function timeToEnemy(mover: Mover, part: Box, enemy: Enemy, body: readonly Box[]): number {
  const box = placed(mover, part);
  let first = Infinity;
  for (let index = 0; index < body.length; index++) {
    first = Math.min(first, sweep(box, mover.move, placed(enemy, body[index]!), enemy.move));
  }
  return first;
}

/** What a mover with this body meets first in this tick, if anything. */
export function firstImpact(
  mover: Mover,
  body: readonly Box[],
  enemies: readonly Enemy[],
  content: Content,
): Impact | undefined {
  let time = timeToTerrain(mover, body, content);
  let first: Enemy | undefined;
  for (const enemy of enemies) {
    if (Math.abs(enemy.x - mover.x) > 2 * BODY_REACH + Math.abs(enemy.move.x - mover.move.x)) continue;
    if (Math.abs(enemy.y - mover.y) > 2 * BODY_REACH + Math.abs(enemy.move.y - mover.move.y)) continue;
    for (let part = 0; part < body.length; part++) {
      const touch = timeToEnemy(mover, body[part]!, enemy, content.bodies[enemy.kind]);
      if (touch < time) {
        time = touch;
        first = enemy;
      }
    }
  }
  return time === Infinity ? undefined : { time, enemy: first };
}

/** Makes that fraction of a mover's move. */
export function travel(mover: Mover, fraction = 1): void {
  mover.x += mover.move.x * fraction;
  mover.y += mover.move.y * fraction;
}
