import type { Point } from 'tamaya';
import type { Target, Tick } from './state.ts';

/** Long enough ago that nothing flashes. */
export const NEVER = -1000;

/** Like `touches` for two points, without making shapes in the hottest loop. */
export function reaches(a: Point, b: Point, reach: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy < reach * reach;
}

export function hurt(target: Target, damage: number, player: number, { tick }: Tick): void {
  target.health -= damage;
  target.hitTick = tick;
  target.hitBy = player;
}
