import type { Circle, Point } from 'tamaya';
import type { Emitter, EmitterSettings, Scene } from 'tamaya/patterns';
import { SCREEN } from '../stage/stage.ts';
import { isFlying, onScreen } from './field.ts';
import { award } from './score.ts';
import type { Tick, World } from './state.ts';

/** There is more room above the screen, for bullets that are thrown up and fall back. */
const AREA = { x: SCREEN.width / 2, y: SCREEN.height / 2 - 12, width: SCREEN.width + 24, height: SCREEN.height + 44 };
/** For bullets whose pattern names no style. */
export const USUAL_STYLE = 'orb-pink';
/** Enemy fire is heard at most this often. */
const TICKS_BETWEEN_SOUNDS = 8;

function sceneOf({ ships }: World, { random, content }: Tick): Scene {
  const targets = ships.length === 1 ? ships : ships.filter(({ lives }) => lives > 0);
  return { targets, random, area: AREA, pointBlank: content.fire.bulletPointBlank };
}

export function arm(
  pattern: string | undefined,
  settings: EmitterSettings,
  { bullets, rank }: World,
): Emitter | undefined {
  return pattern === undefined ? undefined : bullets.emitter(pattern, AREA, { style: USUAL_STYLE, rank, ...settings });
}

/** Stops a gun, and puts out its lasers. */
export function disarm(owner: { gun: Emitter | undefined }, { bullets }: World): void {
  if (owner.gun) bullets.stop(owner.gun);
  owner.gun = undefined;
}

/** Runs a gun for one tick. While it is `held`, its pattern keeps time but nothing comes out. */
export function shoot(gun: Emitter, from: Point, held: boolean, world: World, context: Tick): void {
  const { bullets } = world;
  const { count } = bullets;
  gun.silent = held;
  bullets.fire(gun, sceneOf(world, context), from);
  if (bullets.count > count && context.tick >= world.heard + TICKS_BETWEEN_SOUNDS) {
    world.heard = context.tick;
    context.emit('enemyShot', from);
  }
}

export function stepBullets(world: World, context: Tick): void {
  const { bullets } = world;
  const charging = bullets.lasers.find(({ age }) => age === 0);
  if (charging) context.emit('laserCharge', charging);
  bullets.step(sceneOf(world, context));
  const burning = bullets.lasers.find(({ age, style }) => age === bullets.styles[style]!.laser!.warningTicks);
  if (burning) context.emit('laser', burning);
}

/** Turns every bullet, or those `within` a circle, into a spark, and returns how many were on the screen. */
export function cancelBullets(world: World, { tick }: Tick, collected = false, within?: Circle): number {
  const from: number[] = [];
  world.bullets.cancel(within, (bullet) => {
    if (onScreen(bullet)) from.push(bullet.x, bullet.y);
  });
  if (from.length > 0) world.sparks = { tick, from: Int16Array.from(from), collected };
  return from.length / 2;
}

/** Turns every bullet, or those `within` a circle, into score. */
export function cashInBullets(world: World, context: Tick, within?: Circle): void {
  const count = cancelBullets(world, context, true, within);
  if (count === 0) return;
  for (const ship of world.ships.filter(isFlying))
    award(ship, count * context.content.points.spark, context, within ? undefined : ship);
}
