import { clamp, directionTo, type Gfx, type Point, type SpriteStyle, velocity } from 'tamaya';
import type { Anatomy } from '../content/anatomy.ts';
import { AFTERGLOW_TICKS } from '../rules/boss.ts';
import { isEnraged, personalSpace } from '../rules/danger.ts';
import { isRight, pairOf } from '../rules/limbs.ts';
import { stageOf } from '../rules/run.ts';
import type { Boss, Content, Enemy, World } from '../rules/state.ts';
import { ALARM, CREAM, easeOut, GOLDEN_ANGLE, INK, type SwarmView } from './style.ts';

const FLASH_TICKS = 2;
const SHADOW = { x: 7, y: 15, style: { tint: 'black', alpha: 0.28 } };
const SCORCHED = '#ffb8a0';
const ORIGIN = { x: 0, y: 0 };

/** The shadow that a flying thing casts on the ground. */
export function drawShadow(gfx: Gfx, name: string, { x, y }: Point, style?: SpriteStyle): void {
  gfx.sprite(name, { x: x + SHADOW.x, y: y + SHADOW.y }, { ...style, ...SHADOW.style, scale: 0.75 });
}

/** A flash fades at once, and is fainter on a larger target, which under steady fire would otherwise strobe or stay white. */
function drawTarget(gfx: Gfx, name: string, at: Point, hitTick: number, tick: number, style: SpriteStyle): void {
  gfx.sprite(name, at, style);
  const left = 1 - (tick - hitTick) / FLASH_TICKS;
  if (left <= 0) return;
  gfx.sprite(name, at, { ...style, flash: true, alpha: left * clamp(11 / gfx.find(name).width, 0.16, 0.7) });
}

/** Sprites face down the screen. */
function facing(step: Point): number {
  return step.x === 0 && step.y === 0 ? 0 : directionTo(ORIGIN, step) - 180;
}

function styleOf(enemy: Enemy, turns: boolean): SpriteStyle {
  return { age: enemy.age, angle: turns ? facing({ x: enemy.vx, y: enemy.vy }) : 0 };
}

/** Draws the enemies on the ground, with the shadows of those in the air, or draws those in the air. */
export function drawEnemies(gfx: Gfx, world: World, layer: 'ground' | 'air', { content, tick }: SwarmView): void {
  // The ground moves in whole pixels, and what stands on it must move on the same ticks.
  const snap = Math.round(world.scroll) - world.scroll;
  const afloat = stageOf(world, content).scenery === 'pond';
  for (const enemy of world.enemies) {
    const { name, kind, drop } = content.spawns[enemy.spawn]!;
    const style = styleOf(enemy, kind.turns);
    if (layer === 'ground' && !kind.ground) drawShadow(gfx, name, enemy, style);
    if (kind.ground !== (layer === 'ground')) continue;
    const at = kind.ground ? { x: enemy.x, y: enemy.y + snap + 0.01 } : enemy;
    if (afloat && name === 'frog') gfx.sprite('frog-pad', at);
    if (drop) gfx.sprite(`item-${drop}`, { x: at.x, y: at.y - kind.radius - 3 });
    drawTarget(gfx, name, at, enemy.hitTick, tick, style);
  }
}

export function drawWrecks(gfx: Gfx, { wrecks, scroll }: World): void {
  for (let at = 0; at < wrecks.length; at += 2) {
    gfx.sprite('wreck', { x: wrecks[at]!, y: Math.round(wrecks[at + 1]!) + Math.round(scroll) });
  }
}

/** Light breaks out of a dying boss. */
function drawRays(gfx: Gfx, boss: Boss, part: number): void {
  for (let ray = 0; ray < part * 9; ray++) {
    const [left, right] = [-1, 1].map((side) => {
      const { x, y } = velocity(ray * GOLDEN_ANGLE + boss.age * (ray & 1 ? 0.3 : -0.3) + side * (1 + part * 3), 340);
      return { x: boss.x + x, y: boss.y + y };
    });
    gfx.polygon([boss, left!, right!], CREAM, 0.35);
  }
}

/** The last blast throws a boss's limbs clear. `part` runs from 0 to 1. */
function drawDebris(gfx: Gfx, boss: Boss, { limbs }: Anatomy, part: number): void {
  for (const [index, { x, y, health }] of boss.limbs.entries()) {
    const { sprite, stump } = limbs[pairOf(index)]!;
    const flipX = isRight(index);
    const reach = 1 + 2.2 * easeOut(part);
    const at = { x: boss.x + (x - boss.x) * reach, y: boss.y + (y - boss.y) * reach + 50 * part * part };
    const style = { flipX, angle: part * (flipX ? 200 : -200), tint: SCORCHED, alpha: Math.min((1 - part) * 4, 1) };
    gfx.sprite(health > 0 ? sprite : stump, at, style);
  }
}

/** A crowded boss's personal space fills with red, and is deadly once full. */
function drawAnger(gfx: Gfx, boss: Boss, content: Content): void {
  const space = { x: boss.x, y: boss.y, radius: personalSpace(boss, content) };
  const part = Math.min(boss.anger / content.boss.patienceTicks, 1);
  const enraged = isEnraged(boss, content);
  gfx.circle({ ...space, radius: space.radius * part }, ALARM, enraged ? 0.7 : 0.45);
  gfx.ring({ ...space, radius: space.radius + 1 }, INK, 4, Math.min(part * 8, 1));
  gfx.ring(space, enraged ? CREAM : ALARM, 2, Math.min(part * 8, 1));
}

export function drawBoss(gfx: Gfx, boss: Boss, { content, tick }: SwarmView): void {
  const { body, anatomy, fallTicks, final } = content.bosses[boss.plan]!;
  const dying = boss.phase === 'falling' ? boss.age / (fallTicks - AFTERGLOW_TICKS) : 0;
  if (dying > 1) {
    drawDebris(gfx, boss, anatomy, 1 - (fallTicks - boss.age) / AFTERGLOW_TICKS);
    return;
  }
  if (dying > 0 && final) drawRays(gfx, boss, dying);
  const at = { x: Math.round(boss.x) + (dying > 0 ? (tick & 2) - 1 : 0), y: Math.round(boss.y) };
  const tint = dying > 0 ? SCORCHED : undefined;
  const drawLimbs = (behind: boolean): void => {
    for (const [index, { health, hitTick, gun }] of boss.limbs.entries()) {
      const limb = anatomy.limbs[pairOf(index)]!;
      if (limb.behind !== behind) continue;
      const flipX = isRight(index);
      const place = { x: at.x + (flipX ? -limb.x : limb.x), y: at.y + limb.y };
      drawTarget(gfx, health > 0 ? limb.sprite : limb.stump, place, gun ? hitTick : boss.hitTick, tick, {
        flipX,
        tint,
      });
    }
  };
  drawShadow(gfx, body, { x: at.x + 4, y: at.y + 12 });
  for (let index = boss.tail.length - 1; index >= 0; index--) {
    const [segment, ahead] = [boss.tail[index]!, boss.tail[index - 1] ?? boss];
    const angle = facing({ x: ahead.x - segment.x, y: ahead.y - segment.y });
    drawTarget(gfx, 'centipede-segment', segment, boss.hitTick, tick, { angle, tint, age: tick + index * 4 });
  }
  drawLimbs(true);
  drawTarget(gfx, body, at, boss.hitTick, tick, { tint });
  drawLimbs(false);
  if (boss.phase === 'attacking' && boss.anger > 0) drawAnger(gfx, boss, content);
}
