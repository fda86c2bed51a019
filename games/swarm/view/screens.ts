import { cos, type Gfx, sin } from 'tamaya';
import type { World } from '../rules/state.ts';
import { SCREEN } from '../stage/stage.ts';
import { tallyAge } from './banners.ts';
import { firework } from './effects.ts';
import { drawScenery } from './scenery/index.ts';
import { spriteOf } from './ships.ts';
import { ALARM, band, CREAM, easeOut, GOLD, GOLDEN_ANGLE, INK, label, MIDDLE, MINT, type SwarmView } from './style.ts';

const TIPS = [
  'Hold FOCUS to slow down and aim',
  'Only your centre can be hit',
  'Graze bullets to multiply points',
  'A late BOMB still saves you',
];
const TICKS_PER_TIP = 170;
const EPILOGUE = ['The hive has fallen still.', 'One green beetle flies home', 'over the evening meadow.'];
const SHELLS = [
  ['white', '#fff0a0', '#ffc84a', '#b06a20'],
  ['white', '#c8ffd8', '#5ef0a0', '#1f9a70'],
  ['white', '#ffd0e8', '#ff78b8', '#a03870'],
];
const SHELL_TICKS = 110;
const TICKS_BETWEEN_SHELLS = 26;

export function drawTitle(gfx: Gfx, { time, best }: SwarmView, prompt: string): void {
  gfx.rect(0, 0, SCREEN.width, SCREEN.height, INK, 0.45);
  for (let bee = 0; bee < 14; bee++) {
    const turn = time * 1.1 + bee * (360 / 14);
    gfx.sprite('bee', { x: MIDDLE + sin(turn) * 104, y: 88 - cos(turn) * 56 }, { angle: turn - 90, age: time + bee });
  }
  gfx.sprite('logo', { x: MIDDLE, y: 84 + 2 * sin(time * 2) });
  label(gfx, 'One green beetle against a hive', MIDDLE, 162, MINT);
  band(gfx, 204, 24, 1);
  label(gfx, prompt, MIDDLE, 200, CREAM, { alpha: 0.75 + 0.25 * sin(time * 5) });
  label(gfx, TIPS[Math.floor(time / TICKS_PER_TIP) % TIPS.length]!, MIDDLE, 232, CREAM);
  if (best > 0) label(gfx, `BEST ${best}`, MIDDLE, 304, GOLD);
}

/** Ticks into the ending, which follows the last tally of a whole campaign. Below 0 until then. */
export function epilogueAge(world: World, view: SwarmView): number {
  const last = world.campaign && world.legs.length === 1 && world.phase === 'tally';
  return last ? tallyAge(world, view) - view.content.stage.tallyTicks : -1;
}

/** The flight home, under fireworks. */
export function drawEpilogue(gfx: Gfx, { ships }: World, age: number, { time }: SwarmView): void {
  drawScenery(gfx, 'meadow', age * 0.7, time);
  gfx.rect(0, 0, SCREEN.width, SCREEN.height, '#140c38', 1 - 0.4 * easeOut(age / 90));
  const newest = Math.floor(age / TICKS_BETWEEN_SHELLS);
  for (let shell = Math.max(newest - 4, 0); shell <= newest; shell++) {
    const at = { x: MIDDLE + sin(shell * GOLDEN_ANGLE) * 78, y: 62 + cos(shell * 83) * 26 };
    firework(gfx, at, 40 + (shell % 4) * 11, (age - shell * TICKS_BETWEEN_SHELLS) / SHELL_TICKS, SHELLS[shell % 3]!);
  }
  label(gfx, 'ALL CLEAR', MIDDLE, 132, GOLD, { scale: 3, alpha: Math.min(age / 40, 1) });
  for (const [line, words] of EPILOGUE.entries()) {
    label(gfx, words, MIDDLE, 168 + line * 12, CREAM, { alpha: Math.min(age / 60 - line - 1, 1) });
  }
  label(gfx, `SCORE ${ships.reduce((sum, { score }) => sum + score, 0)}`, MIDDLE, 214, MINT, {
    alpha: Math.min(age / 60 - 4, 1),
  });
  for (const ship of ships) {
    const x = MIDDLE + (ship.player - (ships.length - 1) / 2) * 44 + sin(age + ship.player * 70) * 14;
    gfx.sprite(spriteOf(ship), { x, y: 340 - 84 * easeOut(age / 160) });
  }
}

/** A won stage has its tally and a won campaign its ending, so they need only the prompt. */
export function drawEnding(gfx: Gfx, { outcome, options, time, tick }: SwarmView, prompt: string): void {
  if (outcome === 'lost' || options.mode === 'daily') {
    band(gfx, 150, 44, Math.min((time - tick) / 10, 1), outcome === 'lost' ? ALARM : GOLD);
    label(gfx, outcome === 'lost' ? 'GAME OVER' : 'TIME UP', MIDDLE, 139, outcome === 'lost' ? ALARM : GOLD, {
      scale: 3,
    });
  }
  label(gfx, prompt, MIDDLE, 298, CREAM);
}
