import { checkLimits, type Limit } from 'tamaya/text';
import { TUNING } from '../content/tuning.ts';
import { USUAL_STYLE } from './guns.ts';
import type { Source } from './state.ts';

// Far above any use, and low enough that no content makes a tick or a frame slow.
const HUGE = 1e9;
const COUNT = [0, 99] as const;
const STOCK = [1, 99] as const;
const SPEED = [0.1, 99] as const;
const AMOUNT = [0, 1000] as const;
const SIZE = [1, 1000] as const;
const OFFSET = [-1000, 1000] as const;

/** Every number that the built-in tuning has must be there, and above 0 if it is above 0 there. */
function limitsLike(example: object): Record<string, Limit> {
  const limitOf = (part: object | number): Limit =>
    typeof part === 'number' ? [part > 0 ? 0.001 : 0, HUGE] : limitsLike(part);
  const numeric = Object.entries(example).filter(([, part]) => typeof part === 'number' || typeof part === 'object');
  return Object.fromEntries(numeric.map(([key, part]) => [key, limitOf(part)]));
}

const DIFFICULTY: Limit = { ...limitsLike(TUNING.difficulties.normal), lives: [1, 99, 'whole'], rank: [0, 1] };
const BARREL: Limit = { x: AMOUNT, angle: AMOUNT, damage: AMOUNT };
const SHIP: Limit = { speed: SPEED, focusedSpeed: SPEED, levels: [[BARREL, 1, 16], 4, 4] };
const BULLET: Limit = { radius: COUNT, 'laser?': { length: SIZE, warningTicks: SIZE, ticks: SIZE } };

const LIMITS: Limit = {
  tuning: {
    ...limitsLike(TUNING),
    difficulties: { easy: DIFFICULTY, normal: DIFFICULTY, hard: DIFFICULTY },
    ship: { ...limitsLike(TUNING.ship), bombs: STOCK, mostBombs: STOCK, mostLives: STOCK },
    shot: { ...limitsLike(TUNING.shot), speed: [1, 99] },
  },
  ships: { scarab: SHIP, tiger: SHIP },
  enemies: { '*': { health: [1, HUGE], points: [0, HUGE], radius: SIZE, gems: [0, 20] } },
  anatomy: { '*': { radius: SIZE, limbs: [{ x: OFFSET, y: OFFSET, radius: OFFSET }, 0, 2] } },
  bullets: { [USUAL_STYLE]: BULLET, '*': BULLET },
  stages: [{}, 1, 40],
  library: [{}, 0, 40],
};

/** Refuses numbers that the rules cannot work with. The readers of stages and patterns check the rest. */
export function checkSource(source: Source): void {
  checkLimits(source, LIMITS, "Swarm's");
}
