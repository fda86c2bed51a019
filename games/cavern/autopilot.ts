import { type AutopilotHints, type Button, input } from 'tamaya';
import { firstImpact, travel } from './rules/collision.ts';
import { fullTank } from './rules/fuel.ts';
import type { Content, Enemy, Mover, State } from './rules/state.ts';
import { bendBomb } from './rules/weapons.ts';
import { FIELD_BOTTOM } from './stage/stage.ts';

const STEERING: Button[][] = [[], ['up'], ['down'], ['right'], ['right', 'up'], ['right', 'down']];

// Everything is weighed in ticks of fuel.
/** More than the pixels and fuel of any one loop. */
const LOOP_WORTH = 1e7;
const BASE_WORTH = 5000;
const WORTH_OF_A_POINT = 0.02;
/** A bomb in the air cannot be dropped on the next tank. */
const WASTED_BOMB = 20;
const PULL_PER_PIXEL = { x: 0.05, y: 0.1 };

/** Far enough forward to drift back down a shaft, and far enough back to see what is coming. */
const CRUISING_X = 120;
const CRUISING_Y = 120;
const BOMBING_HEIGHT = 32;
const LONGEST_FALL_TICKS = 200;

const isPrize = ({ kind }: Enemy): boolean => kind === 'tank' || kind === 'base';

function isGrazing({ ship, enemies }: State, content: Content, margin: number): boolean {
  const body = content.bodies.ship.map(({ x, y, width, height }) => {
    return { x, y, width: width + 2 * margin, height: height + 2 * margin };
  });
  return firstImpact({ x: ship.x, y: ship.y, move: { x: 0, y: 0 } }, body, enemies, content) !== undefined;
}

function landsOn({ x, y, move }: Mover, targets: readonly Enemy[], content: Content): Enemy | undefined {
  const bomb = { x, y, move: { x: move.x, y: move.y } };
  const body = [content.bomb.body];
  for (let tick = 0; tick < LONGEST_FALL_TICKS && bomb.y < FIELD_BOTTOM; tick++) {
    bendBomb(bomb, content);
    const impact = firstImpact(bomb, body, targets, content);
    if (impact) return impact.enemy;
    travel(bomb);
  }
  return undefined;
}

/** A bomb pays up to a hundred ticks after it is dropped, which is further than the search looks. */
function worthOfBombs(state: State, prizes: Enemy[], content: Content): number {
  const full = fullTank(state, content);
  let fuel = state.fuel;
  let worth = 0;
  for (const bomb of state.bombs) {
    const prize = prizes.length > 0 ? landsOn(bomb, prizes, content) : undefined;
    if (prize) prizes.splice(prizes.indexOf(prize), 1);
    if (!prize) worth -= WASTED_BOMB;
    else if (prize.kind === 'base') worth += BASE_WORTH;
    else fuel = Math.min(full, fuel + full * content.fuel.refill);
  }
  return worth + fuel - state.fuel;
}

function worthOfPosition({ ship, scroll }: State, prizes: readonly Enemy[]): number {
  const next = prizes.find(({ x }) => x > ship.x);
  const bestY = next ? next.y - BOMBING_HEIGHT : CRUISING_Y;
  return -Math.abs(ship.x - scroll - CRUISING_X) * PULL_PER_PIXEL.x - Math.abs(ship.y - bestY) * PULL_PER_PIXEL.y;
}

/** What the search needs to know to fly Cavern. */
export const autopilot: AutopilotHints<State, Content> = {
  actions: STEERING.flatMap((held) => [input([...held, 'fire']), input([...held, 'fire', 'bomb'])]),
  progress(state, { content, margin, loops, deciding }) {
    if (state.crashedAt !== null) return -Infinity;
    const cleared = state.loop - state.firstLoop + (state.clearedAt === null ? 0 : 1);
    if (cleared >= loops) return Infinity;
    if (margin > 0 && isGrazing(state, content, margin)) return -Infinity;
    if (!deciding || state.clearedAt !== null) return cleared * LOOP_WORTH;
    const prizes = state.enemies.filter(isPrize);
    const held = Math.min(state.scroll, content.course.width) + state.fuel + state.score * WORTH_OF_A_POINT;
    return cleared * LOOP_WORTH + held + worthOfBombs(state, prizes, content) + worthOfPosition(state, prizes);
  },
};
