import { removeWhere } from 'tamaya';
import { fly, takeOff } from 'tamaya/stages';
import type { Spawn } from '../stage/stage.ts';
import { nearestShip, onScreen } from './field.ts';
import { arm, cashInBullets, disarm, shoot } from './guns.ts';
import { dropGems, dropItem } from './items.ts';
import { award } from './score.ts';
import type { Enemy, Tick, World } from './state.ts';
import { NEVER, reaches } from './targets.ts';

/** An enemy this far off the screen has left, unless it is still on its way in. */
const LEAVING_PIXELS = 28;
const ARRIVING_TICKS = 240;
/** However a stage is written, a tick stays quick. Further enemies do not appear. */
const MAX_AT_ONCE = 300;
/** Kills worth at least this show their points, and those of this radius or more leave a wreck. */
const NOTABLE = { points: 400, radius: 10 };
const MAX_WRECKS = 16;

export function spawnEnemy(world: World, spawn: number, { content }: Tick): void {
  if (world.enemies.length >= MAX_AT_ONCE) return;
  const { kind, flight, fire } = content.spawns[spawn]!;
  const { x, y, vx, vy, age } = takeOff(flight);
  const health = kind.health * world.toughness;
  const gun = arm(fire, { mirror: flight.mirrored }, world);
  world.enemies.push({ x, y, vx, vy, age, spawn, radius: kind.radius, health, hitTick: NEVER, hitBy: 0, gun });
  world.tally.enemies++;
}

function destroy(enemy: Enemy, { kind, drop }: Spawn, world: World, context: Tick): void {
  context.emit(kind.radius > NOTABLE.radius ? 'bigExplosion' : 'explosion', enemy, kind.radius);
  award(world.ships[enemy.hitBy]!, kind.points, context, kind.points >= NOTABLE.points ? enemy : undefined);
  world.tally.kills++;
  disarm(enemy, world);
  const { radius, reach } = context.content.bigKill;
  if (kind.radius >= radius) cashInBullets(world, context, { x: enemy.x, y: enemy.y, radius: reach });
  dropGems(world, kind.gems, enemy);
  if (drop) dropItem(world, drop, enemy);
  if (
    kind.ground &&
    kind.radius >= NOTABLE.radius &&
    world.wrecks.push(enemy.x, enemy.y - world.scroll) > MAX_WRECKS * 2
  )
    world.wrecks.splice(0, 2);
}

function holdsFire(enemy: Enemy, ground: boolean, world: World, { content }: Tick): boolean {
  return (
    enemy.y > content.fire.lowestY ||
    world.ships.some(
      (ship) => ship.lives > 0 && (reaches(enemy, ship, content.fire.pointBlank) || (ground && enemy.y > ship.y)),
    )
  );
}

export function stepEnemies(world: World, context: Tick): void {
  removeWhere(world.enemies, (enemy) => {
    const spawn = context.content.spawns[enemy.spawn]!;
    if (enemy.health <= 0) {
      destroy(enemy, spawn, world, context);
      return true;
    }
    const { ground } = spawn.kind;
    fly(enemy, spawn.flight, nearestShip(world, enemy));
    if (ground) enemy.y += world.scrollSpeed;
    if (!onScreen(enemy)) return enemy.age > ARRIVING_TICKS && !onScreen(enemy, LEAVING_PIXELS);
    if (enemy.gun) shoot(enemy.gun, enemy, holdsFire(enemy, ground, world, context), world, context);
    return false;
  });
}
