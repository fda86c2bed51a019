import type { Circle, Point } from 'tamaya';
import type { Boss, Content, World } from './state.ts';
import { reaches } from './targets.ts';

/** A ship crashes only into the inner part of an enemy. */
const SOLID_PART = 0.5;
export const SEGMENT_RADIUS = 7;

/** How near to its centre a ship silences a boss. */
export function personalSpace({ plan }: Boss, { bosses, fire }: Content): number {
  return bosses[plan]!.anatomy.radius + fire.bossPointBlank;
}

/** Whether a boss has been crowded for so long that all of its personal space is deadly. */
export function isEnraged({ anger }: Boss, content: Content): boolean {
  return anger >= content.boss.patienceTicks;
}

/** Whether `test` is true of any body that a ship would crash into. */
export function someBody(world: World, content: Content, test: (at: Point, radius: number) => boolean): boolean {
  for (const enemy of world.enemies) {
    if (test(enemy, enemy.radius * SOLID_PART) && !content.spawns[enemy.spawn]!.kind.ground) return true;
  }
  const { boss } = world;
  if (boss?.phase !== 'attacking') return false;
  const radius = isEnraged(boss, content) ? personalSpace(boss, content) : content.bosses[boss.plan]!.anatomy.radius;
  return test(boss, radius) || boss.tail.some((at) => test(at, SEGMENT_RADIUS));
}

/** Whether a hitbox of that radius touches a bullet, a laser or a body. */
export function isHit({ x, y }: Point, radius: number, world: World, content: Content): boolean {
  const hitbox: Circle = { x, y, radius };
  return world.bullets.hits(hitbox) > 0 || someBody(world, content, (at, size) => reaches(hitbox, at, size + radius));
}
