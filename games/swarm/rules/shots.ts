import { cos, removeWhere, sin } from 'tamaya';
import { shootBoss } from './boss.ts';
import { inPlay, onScreen } from './field.ts';
import type { Ship, Shot, Tick, World } from './state.ts';
import { hurt, reaches } from './targets.ts';

/** How much of a barrel's offset and angle is left when the ship is focused. */
const FOCUSED = { offset: 0.6, angle: 0.12 };
const MUZZLE_PIXELS = 6;

/** How far from the ship's middle a barrel is now. */
export function barrelOffset(x: number, { focus }: Ship): number {
  return x * (1 - focus * (1 - FOCUSED.offset));
}

/** Each volley still in the air slows the next, so a ship that closes in fires faster. */
export function fireShots(ship: Ship, { shots }: World, { content, emit, tick }: Tick): void {
  const { speed, reloadTicks } = content.shot;
  const { player } = ship;
  const before = shots.length;
  let flying = 0;
  for (const shot of shots) if (shot.player === player) flying++;
  for (const { x, angle, damage, shot: sprite } of content.ships[ship.kind]!.levels[ship.power]!) {
    const outwards = angle * (1 - ship.focus * (1 - FOCUSED.angle));
    const [vx, vy] = [sin(outwards) * speed, -cos(outwards) * speed];
    const [offset, y] = [barrelOffset(x, ship), ship.y - MUZZLE_PIXELS + x / 2];
    shots.push({ x: ship.x + offset, y, vx, vy, damage, player, sprite });
    if (x > 0) shots.push({ x: ship.x - offset, y, vx: -vx, vy, damage, player, sprite });
  }
  ship.reload = reloadTicks + Math.ceil(flying / (shots.length - before));
  ship.shotTick = tick;
  emit('shot', ship);
}

function strikes(shot: Shot, world: World, context: Tick): boolean {
  const { radius } = context.content.shot;
  for (const enemy of world.enemies) {
    if (reaches(shot, enemy, enemy.radius + radius) && enemy.health > 0 && inPlay(enemy)) {
      hurt(enemy, shot.damage, shot.player, context);
      return true;
    }
  }
  return world.boss !== undefined && shootBoss(world.boss, shot, context);
}

export function stepShots(world: World, context: Tick): void {
  let struck: Shot | undefined;
  removeWhere(world.shots, (shot) => {
    shot.x += shot.vx;
    shot.y += shot.vy;
    if (!strikes(shot, world, context)) return !onScreen(shot, MUZZLE_PIXELS);
    struck = shot;
    return true;
  });
  if (struck) context.emit(world.boss && world.boss.phase !== 'attacking' ? 'armour' : 'hit', struck);
}
