import type { Gfx } from 'tamaya';
import { sin } from 'tamaya';
import { stageOf } from '../rules/run.ts';
import { bonusesOf } from '../rules/score.ts';
import { CONTINUE_DELAY_TICKS } from '../rules/ship.ts';
import type { World } from '../rules/state.ts';
import { SCREEN, TICKS_PER_SECOND } from '../stage/stage.ts';
import {
  ALARM,
  band,
  CREAM,
  easeOut,
  envelope,
  GOLD,
  GREY,
  INK,
  label,
  MIDDLE,
  MINT,
  type SwarmView,
} from './style.ts';

const STAGE_CARD_TICKS = 130;
const FADE_TICKS = 24;
const STRIPE_PITCH = 16;
const TICKS_PER_TALLY_ROW = 22;
/** The tally waits for the best of a boss's fireworks. */
const TALLY_DELAY_TICKS = 50;

function drawStageCard(gfx: Gfx, world: World, { content, options, tick }: SwarmView): void {
  const age = tick - world.began;
  const { stage, from } = world.legs[0]!;
  if (world.began > 0 && age < FADE_TICKS) gfx.rect(0, 0, SCREEN.width, SCREEN.height, INK, 1 - age / FADE_TICKS);
  if (from > 0 || options.mode === 'daily' || age >= STAGE_CARD_TICKS) return;
  const open = envelope(age, STAGE_CARD_TICKS, 10);
  band(gfx, 170, 38, open);
  if (open < 1) return;
  const slide = 120 * (1 - easeOut((age - 10) / 20));
  const { name } = stageOf(world, content);
  label(gfx, `STAGE ${stage + 1}`, MIDDLE - slide, 156, GOLD);
  label(gfx, name, MIDDLE + slide, 168, CREAM, { scale: name.length > 19 ? 1 : 2 });
}

function drawWarning(gfx: Gfx, { age, boss }: World, { content }: SwarmView): void {
  const open = envelope(age, content.stage.warningTicks, 14);
  band(gfx, 140, 68, open, ALARM);
  if (open < 1) return;
  for (const [top, heading] of [
    [108, 1],
    [166, -1],
  ] as const) {
    for (let x = ((age * heading) % STRIPE_PITCH) - STRIPE_PITCH; x < SCREEN.width + STRIPE_PITCH; x += STRIPE_PITCH) {
      for (let row = 0; row < 6; row++) gfx.rect(x - row, top + row, STRIPE_PITCH / 2, 1, ALARM);
    }
  }
  label(gfx, 'WARNING', MIDDLE, 122, ALARM, { scale: 3, alpha: 0.75 + 0.25 * sin(age * 9) });
  const name = content.bosses[boss!.plan]!.name.toUpperCase();
  label(gfx, name.slice(0, age / 4).padEnd(name.length), MIDDLE, 151, CREAM);
}

/** A tally goes on after the rules have stopped, by the view's clock. */
export function tallyAge({ age }: World, { time, tick }: SwarmView): number {
  return age + time - tick;
}

function drawTally(gfx: Gfx, world: World, view: SwarmView): void {
  const age = tallyAge(world, view) - TALLY_DELAY_TICKS;
  const { percent, kills, noMiss } = bonusesOf(world.tally, view.content);
  const rows: [string, number][] = [
    ['Grazes', world.tally.grazes],
    ...(world.tally.enemies > 0 ? [[`Shot down ${percent}%`, kills] satisfies [string, number]] : []),
    ['No life lost', noMiss],
    ['Bonus', kills + noMiss],
  ];
  band(gfx, 140, 104, Math.min(age / 12, 1));
  if (age < 12) return;
  label(gfx, world.legs[0]!.attack < 0 ? 'STAGE CLEAR' : 'ATTACK OVER', MIDDLE, 98, GOLD, { scale: 2 });
  for (const [index, [name, value]] of rows.entries()) {
    const part = Math.min(age / TICKS_PER_TALLY_ROW - index - 1, 1);
    if (part < 0) break;
    const total = index === rows.length - 1;
    const y = 124 + index * 13 + (total ? 8 : 0);
    if (total) gfx.rect(44, y - 6, 152, 1, GOLD, 0.6);
    label(gfx, name, 44, y, CREAM, { align: 'left' });
    label(gfx, `${index > 0 ? '+' : ''}${Math.round(value * part)}`, 196, y, total ? GOLD : MINT, { align: 'right' });
  }
  const leaving = tallyAge(world, view) - view.content.stage.tallyTicks + FADE_TICKS;
  if (leaving > 0 && view.outcome === 'playing') gfx.rect(0, 0, SCREEN.width, SCREEN.height, INK, leaving / FADE_TICKS);
}

function drawContinue(gfx: Gfx, { ships }: World, { content, options, outcome, time }: SwarmView): void {
  const age = Math.min(...ships.map((ship) => ship.age));
  if (age < CONTINUE_DELAY_TICKS || outcome !== 'playing' || options.mode === 'daily') return;
  band(gfx, 150, 100, 1);
  label(gfx, 'CONTINUE?', MIDDLE, 109, GOLD, { scale: 2 });
  label(gfx, Math.ceil((content.ship.continueTicks - age) / TICKS_PER_SECOND), MIDDLE, 132, CREAM, { scale: 4 });
  // A touch screen fires by itself, and has no such button.
  const buttons = ships.some(({ dragged }) => dragged) ? 'BOMB' : 'FIRE or BOMB';
  label(gfx, `Press ${buttons}`, MIDDLE, 171, time & 32 ? MINT : CREAM);
  label(gfx, 'Your score starts again', MIDDLE, 184, GREY);
}

/** Whatever the stage has to announce. */
export function drawBanners(gfx: Gfx, world: World, view: SwarmView): void {
  if (world.ships.every(({ lives }) => lives === 0)) drawContinue(gfx, world, view);
  else if (world.phase === 'warning') drawWarning(gfx, world, view);
  else if (world.phase === 'tally') drawTally(gfx, world, view);
  else drawStageCard(gfx, world, view);
}
