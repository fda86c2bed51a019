import { TUNING } from '../content/tuning.ts';
import { USUAL_STYLE } from './guns.ts';
import type { Source } from './state.ts';

/** Far above any use, and low enough that no content makes a tick or a frame slow. */
const MOST = { files: 40, barrels: 16, limbs: 2, gems: 20, pixels: 1000, count: 99, anything: 1e9 };

function check(value: unknown, path: string, low: number, high: number): void {
  if (typeof value !== 'number' || !(value >= low && value <= high)) {
    throw new RangeError(`Swarm's ${path} must be a number from ${low} to ${high}.`);
  }
}

/** Every number that the built-in tuning has must be there, and above 0 if it is above 0 there. */
function checkLike(value: unknown, example: unknown, path: string): void {
  if (typeof example === 'number') check(value, path, example > 0 && !path.endsWith('rank') ? 0.001 : 0, MOST.anything);
  else {
    for (const [key, part] of Object.entries(example as object)) {
      checkLike((value as Record<string, unknown> | undefined)?.[key], part, `${path}.${key}`);
    }
  }
}

function checkTuning({ tuning }: Source): void {
  checkLike(tuning, TUNING, 'tuning');
  for (const key of ['bombs', 'mostBombs', 'mostLives'] as const)
    check(tuning.ship[key], `tuning.ship.${key}`, 0, MOST.count);
  for (const [name, { lives, rank }] of Object.entries(tuning.difficulties)) {
    check(Number.isInteger(lives) ? lives : undefined, `lives on ${name}, a whole number,`, 1, MOST.count);
    check(rank, `rank on ${name}`, 0, 1);
  }
  check(tuning.shot.speed, 'tuning.shot.speed', 1, MOST.count);
}

function checkShips({ ships }: Source): void {
  for (const name of ['scarab', 'tiger']) {
    const ship = ships[name];
    for (const key of ['speed', 'focusedSpeed'] as const) check(ship?.[key], `ships.${name}.${key}`, 0.1, MOST.count);
    check(ship!.levels.length, `number of levels in ships.${name}`, 4, 4);
    for (const barrels of ship!.levels) {
      check(barrels.length, `number of barrels in ships.${name}`, 1, MOST.barrels);
      for (const barrel of barrels) {
        for (const key of ['x', 'angle', 'damage'] as const)
          check(barrel[key], `barrel ${key} in ships.${name}`, 0, MOST.pixels);
      }
    }
  }
}

function checkEnemies({ enemies, anatomy, bullets }: Source): void {
  for (const [name, { health, radius, points, gems }] of Object.entries(enemies)) {
    check(health, `enemies.${name}.health`, 1, MOST.anything);
    check(points, `enemies.${name}.points`, 0, MOST.anything);
    check(radius, `enemies.${name}.radius`, 1, MOST.pixels);
    check(gems, `enemies.${name}.gems`, 0, MOST.gems);
  }
  for (const [name, { radius, limbs }] of Object.entries(anatomy)) {
    check(radius, `anatomy.${name}.radius`, 1, MOST.pixels);
    check(limbs.length, `number of limbs in anatomy.${name}`, 0, MOST.limbs);
    for (const limb of limbs) {
      for (const key of ['x', 'y', 'radius'] as const)
        check(limb[key], `limb ${key} in anatomy.${name}`, -MOST.pixels, MOST.pixels);
    }
  }
  for (const name of [USUAL_STYLE, ...Object.keys(bullets)]) {
    check(bullets[name]?.radius, `bullets.${name}.radius`, 0, MOST.count);
    const { laser } = bullets[name]!;
    if (!laser) continue;
    for (const key of ['length', 'warningTicks', 'ticks'] as const)
      check(laser[key], `bullets.${name}.laser.${key}`, 1, MOST.pixels);
  }
}

/** Refuses numbers that the rules cannot work with. The readers of stages and patterns check the rest. */
export function checkSource(source: Source): void {
  checkTuning(source);
  checkShips(source);
  checkEnemies(source);
  check(source.stages.length, 'number of stages', 1, MOST.files);
  check(source.library.length, 'number of library files', 0, MOST.files);
}
