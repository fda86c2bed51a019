import type { Circle, Point } from 'tamaya';
import type { Content, World } from './state.ts';
import { reaches } from './targets.ts';

/** A ship crashes only into the inner part of an enemy. */
const SOLID_PART = 0.5;
export const SEGMENT_RADIUS = 7;

/** Whether `test` is true of any body that a ship would crash into. */
export function someBody(world: World, content: Content, test: (at: Point, radius: number) => boolean): boolean {
  for (const enemy of world.enemies) {
    if (test(enemy, enemy.radius * SOLID_PART) && !content.spawns[enemy.spawn]!.kind.ground) return true;
  }
  const { boss } = world;
  if (boss?.phase !== 'attacking') return false;
  return test(boss, content.bosses[boss.plan]!.anatomy.radius) || boss.tail.some((at) => test(at, SEGMENT_RADIUS));
}

/** Whether a hitbox of that radius touches a bullet, a laser or a body. */
export function isHit({ x, y }: Point, radius: number, world: World, content: Content): boolean {
  const hitbox: Circle = { x, y, radius };
  return world.bullets.hits(hitbox) > 0 || someBody(world, content, (at, size) => reaches(hitbox, at, size + radius));
}
