import type { Point } from 'tamaya';
import type { Content, Ship, Tally, Tick, World } from './state.ts';

export function multiplierOf({ charge }: Ship, { graze }: Content): number {
  return 1 + Math.floor(charge / graze.perLevel);
}

export function addLife(ship: Ship, { content, emit }: Tick): void {
  ship.lives = Math.min(ship.lives + 1, content.ship.mostLives);
  emit('extend', ship);
}

export function addScore(ship: Ship, points: number, context: Tick): void {
  if (ship.lives === 0) return;
  const { pointsPerLife } = context.content.ship;
  if (Math.floor((ship.score + points) / pointsPerLife) > Math.floor(ship.score / pointsPerLife))
    addLife(ship, context);
  ship.score += points;
}

/** Gives points times the multiplier, and shows them at `shownAt`. */
export function award(ship: Ship, points: number, context: Tick, shownAt?: Point): void {
  const multiplied = points * multiplierOf(ship, context.content);
  addScore(ship, multiplied, context);
  if (shownAt) context.emit('points', shownAt, multiplied);
}

/** Raises the multiplier for this tick's grazes, or lets it decay. */
export function chargeMultiplier(ship: Ship, grazes: number, world: World, context: Tick): void {
  const { perLevel, mostMultiplier, holdTicks, decayPerTick, points } = context.content.graze;
  if (grazes > 0) {
    ship.charge = Math.min(ship.charge + grazes, perLevel * mostMultiplier - decayPerTick);
    ship.chargeHold = holdTicks;
    world.tally.grazes += grazes;
    award(ship, grazes * points, context);
    context.emit('graze', ship);
  } else if (ship.chargeHold > 0) ship.chargeHold--;
  else ship.charge = Math.max(ship.charge - decayPerTick, 0);
}

/** The bonuses for clearing a stage. */
export function bonusesOf(
  { enemies, kills, misses }: Tally,
  { points }: Content,
): { percent: number; kills: number; noMiss: number } {
  const percent = enemies > 0 ? Math.floor((kills * 100) / enemies) : 0;
  return { percent, kills: percent * points.perPercentKilled, noMiss: misses === 0 ? points.noMiss : 0 };
}
