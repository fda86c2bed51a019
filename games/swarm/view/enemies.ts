import { directionTo, type Gfx, type Point, type SpriteStyle, velocity } from 'tamaya';
import { AFTERGLOW_TICKS } from '../rules/boss.ts';
import type { Boss, Enemy, World } from '../rules/state.ts';
import { CREAM, type SwarmView } from './style.ts';

const FLASH_TICKS = 3;
const SHADOW = { x: 7, y: 15, style: { tint: 'black', alpha: 0.28 } };
const ORIGIN = { x: 0, y: 0 };

/** The shadow that a flying thing casts on the ground. */
export function drawShadow(gfx: Gfx, name: string, { x, y }: Point, style?: SpriteStyle): void {
  gfx.sprite(name, { x: x + SHADOW.x, y: y + SHADOW.y }, { ...style, ...SHADOW.style, scale: 0.75 });
}

/** Under steady fire a large target only pales, since a full flash would strobe. */
function drawTarget(gfx: Gfx, name: string, at: Point, hitTick: number, tick: number, style: SpriteStyle): void {
  gfx.sprite(name, at, style);
  if (tick - hitTick >= FLASH_TICKS) return;
  gfx.sprite(name, at, { ...style, flash: true, alpha: Math.max(Math.min(11 / gfx.find(name).width, 0.8), 0.25) });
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
  for (const enemy of world.enemies) {
    const { name, kind, drop } = content.spawns[enemy.spawn]!;
    const style = styleOf(enemy, kind.turns);
    if (layer === 'ground' && !kind.ground) drawShadow(gfx, name, enemy, style);
    if (kind.ground !== (layer === 'ground')) continue;
    const at = kind.ground ? { x: enemy.x, y: enemy.y + snap + 0.01 } : enemy;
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
      const { x, y } = velocity(ray * 137 + boss.age * (ray & 1 ? 0.3 : -0.3) + side * (1 + part * 3), 340);
      return { x: boss.x + x, y: boss.y + y };
    });
    gfx.polygon([boss, left!, right!], CREAM, 0.35);
  }
}

export function drawBoss(gfx: Gfx, boss: Boss, { content, tick }: SwarmView): void {
  const { body, anatomy, fallTicks, final } = content.bosses[boss.plan]!;
  const dying = boss.phase === 'falling' ? boss.age / (fallTicks - AFTERGLOW_TICKS) : 0;
  if (dying > 1) return;
  if (dying > 0 && final) drawRays(gfx, boss, dying);
  const at = { x: Math.round(boss.x) + (dying > 0 ? (tick & 2) - 1 : 0), y: Math.round(boss.y) };
  const tint = dying > 0 ? '#ffb8a0' : undefined;
  const drawLimbs = (behind: boolean): void => {
    for (const [index, { health, hitTick, gun }] of boss.limbs.entries()) {
      const limb = anatomy.limbs[index >> 1]!;
      if (limb.behind !== behind) continue;
      const flipX = (index & 1) === 1;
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
}
