import { atan2, type Gfx, type Point, sin } from 'tamaya';
import { nearestShip } from '../rules/field.ts';
import { barrelOffset } from '../rules/shots.ts';
import type { Ship, World } from '../rules/state.ts';
import { drawShadow } from './enemies.ts';
import { easeOut, INK, MINT, type SwarmView } from './style.ts';

/** A barrel this far out is carried by a drone. */
const DRONE_PIXELS = 14;
const RIM = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;
const RIM_COLOUR = '#c8ffd8';
const BANKING_SPEED = 0.6;
const SPARK = { hoverTicks: 14, flightTicks: 26, spreadTicks: 20 };

export function spriteOf({ kind, player }: Ship): string {
  return player === 0 ? kind : `${kind}-2`;
}

export function drawShip(gfx: Gfx, ship: Ship, { content, time }: SwarmView): void {
  if (ship.phase === 'dead' || ship.phase === 'out') return;
  const name = spriteOf(ship) + (Math.abs(ship.lean) < BANKING_SPEED ? '' : ship.lean < 0 ? '-left' : '-right');
  drawShadow(gfx, name, ship);
  for (const { x } of content.ships[ship.kind]!.levels[ship.power]!) {
    if (x < DRONE_PIXELS) continue;
    const y = ship.y + x / 2 - 3 + sin(time * 7 + x * 20);
    for (const side of [-1, 1]) gfx.sprite('option', { x: ship.x + side * barrelOffset(x, ship), y });
  }
  const blink = ship.shield > 0 && (time & 4) === 0;
  // A pale rim keeps a green ship clear of green scenery.
  for (const [x, y] of RIM)
    gfx.sprite(name, { x: ship.x + x, y: ship.y + y }, { flash: true, tint: RIM_COLOUR, alpha: blink ? 0.15 : 0.6 });
  gfx.sprite(name, ship, { flash: ship.phase === 'struck', alpha: blink ? 0.45 : 1 });
  if (time - ship.shotTick < 2) gfx.sprite('muzzle', { x: ship.x, y: ship.y - 13 }, { age: time - ship.shotTick });
  // The shield closes in as it runs out.
  if (ship.shield > 0) gfx.ring({ x: ship.x, y: ship.y, radius: 4 + Math.min(ship.shield / 4, 14) }, MINT, 1, 0.8);
}

/** The hitbox, and the ring within which bullets graze. A player on touch has little use for focus, so always gets the dot. */
export function drawHitbox(gfx: Gfx, ship: Ship, { content }: SwarmView): void {
  if (ship.phase !== 'flying' || (ship.focus === 0 && !ship.dragged)) return;
  const { x, y } = ship;
  if (ship.focus > 0) gfx.ring({ x, y, radius: content.graze.radius * (2 - ship.focus) }, 'white', 1, 0.3 * ship.focus);
  gfx.circle({ x, y, radius: content.ship.hitRadius + 2 }, INK);
  gfx.circle({ x, y, radius: content.ship.hitRadius + 1 }, '#2fe08a');
  gfx.circle({ x, y, radius: content.ship.hitRadius }, 'white');
}

export function drawShots(gfx: Gfx, { shots }: World): void {
  for (const shot of shots) gfx.sprite(shot.sprite, shot, { angle: atan2(shot.vx, -shot.vy) });
}

/** Cancelled bullets hang for a moment, then stream into the nearest ship. */
export function drawSparks(gfx: Gfx, world: World, { time }: SwarmView): void {
  if (!world.sparks) return;
  const { from, tick, collected } = world.sparks;
  const age = time - tick;
  if (age > SPARK.hoverTicks + SPARK.spreadTicks + SPARK.flightTicks) return;
  for (let at = 0; at < from.length; at += 2) {
    const start: Point = { x: from[at]!, y: from[at + 1]! - 6 * easeOut(age / SPARK.hoverTicks) };
    const part = Math.max(age - SPARK.hoverTicks - ((at * 7) % SPARK.spreadTicks), 0) / SPARK.flightTicks;
    if (part >= (collected ? 1 : Number.MIN_VALUE)) continue;
    const ship = nearestShip(world, start);
    const pull = part * part;
    gfx.sprite('item-spark', { x: start.x + (ship.x - start.x) * pull, y: start.y + (ship.y - start.y) * pull });
  }
}
