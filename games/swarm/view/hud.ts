import { drawHealthBar, type Gfx } from 'tamaya';
import { summary } from '../rules/run.ts';
import { multiplierOf } from '../rules/score.ts';
import { CONTINUE_DELAY_TICKS, mayContinue } from '../rules/ship.ts';
import type { Boss, Ship, World } from '../rules/state.ts';
import { SCREEN, TICKS_PER_SECOND } from '../stage/stage.ts';
import { ALARM, CREAM, easeOut, GOLD, GREY, INK, label, MIDDLE, MINT, type SwarmView } from './style.ts';

const MARGIN = 4;
const DIGITS = 8;
const GAUGE_WIDTH = 30;
const BAR = { x: MIDDLE - 7, y: 17, width: 114, height: 3 };
const ICON_PITCH = 10;
const HURRY_SECONDS = 5;

/** Eight digits with the leading zeros dimmed. `right` is the right-hand edge. */
function drawScore(gfx: Gfx, score: number, right: number, colour: string): void {
  const digits = String(score);
  label(gfx, '0'.repeat(Math.max(DIGITS - digits.length, 0)), right - digits.length * 6, 3, '#8c8798', {
    align: 'right',
  });
  label(gfx, digits, right, 3, colour, { align: 'right' });
}

/** The first player's corner is on the left, and the second's mirrors it. */
function drawPlayer(gfx: Gfx, ship: Ship, world: World, view: SwarmView): void {
  const { content, options, time } = view;
  const inset = (pixels: number): number => (ship.player === 0 ? MARGIN + pixels : SCREEN.width - MARGIN - pixels);
  const align = ship.player === 0 ? 'left' : 'right';
  drawScore(gfx, ship.score, inset(ship.player === 0 ? DIGITS * 6 - 1 : 0), CREAM);
  if (ship.phase === 'out') {
    const invited = ship.age >= CONTINUE_DELAY_TICKS && mayContinue(world, content, options);
    if (invited && time & 32)
      label(gfx, `${ship.dragged ? 'BOMB' : 'FIRE'} TO JOIN`, inset(0), SCREEN.height - 12, GOLD, { align });
    return;
  }
  const { perLevel, mostMultiplier } = content.graze;
  const multiplier = multiplierOf(ship, content);
  const colour = multiplier === mostMultiplier ? GOLD : multiplier > 1 ? MINT : GREY;
  label(gfx, `x${multiplier}`, inset(0), 14, colour, { align });
  const gauge = { x: inset(16 + GAUGE_WIDTH / 2), y: 18, width: GAUGE_WIDTH, height: 2 };
  drawHealthBar(gfx, gauge, ship.charge / (perLevel * mostMultiplier), colour);
  for (let life = 1; life < ship.lives; life++) {
    gfx.sprite('life-icon', { x: inset(life * ICON_PITCH - 5), y: SCREEN.height - 19 });
  }
  for (let bomb = 1; bomb <= ship.bombs; bomb++) {
    gfx.sprite('bomb-icon', { x: inset(bomb * ICON_PITCH - 5), y: SCREEN.height - 8 });
  }
}

function drawBossBar(gfx: Gfx, boss: Boss, { content }: SwarmView): void {
  const { attacks, restTicks } = content.bosses[boss.plan]!;
  const attack = attacks[boss.attack]!;
  const resting = boss.phase === 'resting';
  const full = resting ? easeOut(boss.age / restTicks) : boss.health / attack.health;
  drawHealthBar(gfx, BAR, full, resting ? CREAM : full < 0.25 ? ALARM : GOLD);
  for (let pip = 0; pip < boss.last - boss.attack; pip++) {
    gfx.rect(BAR.x - BAR.width / 2 - 1 + pip * 5, 21, 5, 4, INK);
    gfx.rect(BAR.x - BAR.width / 2 + pip * 5, 21, 3, 3, GOLD);
  }
  const seconds = Math.ceil((attack.ticks - (resting ? 0 : boss.age)) / TICKS_PER_SECOND);
  label(gfx, seconds, BAR.x + BAR.width / 2 + 16, 14, seconds <= HURRY_SECONDS ? ALARM : CREAM, { align: 'right' });
  const typed = resting ? boss.age / 3 : Infinity;
  label(gfx, attack.name.slice(0, typed).padEnd(attack.name.length), MIDDLE, 3, GOLD);
  // So that a player whose eyes are on the ship can still line up.
  gfx.rect(boss.x - 10, SCREEN.height - 2, 20, 2, ALARM, 0.8);
}

function clock(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function drawHud(gfx: Gfx, world: World, view: SwarmView): void {
  const { content, options, best, tick } = view;
  const { ships, boss } = world;
  gfx.rect(0, 0, SCREEN.width, 13, INK, 0.6);
  for (const ship of ships) drawPlayer(gfx, ship, world, view);
  if (boss && world.phase === 'fight' && boss.phase !== 'falling') drawBossBar(gfx, boss, view);
  else {
    const { score } = summary(world);
    label(gfx, 'HI', MIDDLE - 26, 3, GOLD);
    drawScore(gfx, Math.max(best, score), MIDDLE + 32, score > best ? GOLD : CREAM);
  }
  if (ships.length === 1)
    label(gfx, String(options.difficulty).toUpperCase(), SCREEN.width - MARGIN, 3, GREY, { align: 'right' });
  if (options.mode !== 'daily') return;
  const left = content.daily.ticks - tick;
  label(gfx, clock(left), MIDDLE, SCREEN.height - 20, left <= 2 * HURRY_SECONDS * TICKS_PER_SECOND ? ALARM : GOLD, {
    scale: 2,
  });
}
