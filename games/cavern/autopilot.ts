import { type AutopilotHints, type Button, input } from 'tamaya';
import { firstImpact } from './rules/collision.ts';
import type { Content, State } from './rules/state.ts';

const STEERING: Button[][] = [[], ['up'], ['down'], ['right'], ['right', 'up'], ['right', 'down']];

/** More than the pixels and fuel of any one loop. */
const LOOP_WORTH = 1e7;

function isGrazing({ ship, enemies }: State, content: Content, margin: number): boolean {
  const body = content.bodies.ship.map((part) => ({
    ...part,
    width: part.width + 2 * margin,
    height: part.height + 2 * margin,
  }));
  return firstImpact({ x: ship.x, y: ship.y, move: { x: 0, y: 0 } }, body, enemies, content) !== undefined;
}

/** What the search needs to know to fly Cavern. */
export const autopilot: AutopilotHints<State, Content> = {
  actions: STEERING.map((held) => input([...held, 'fire', 'bomb'])),
  progress(state, { content, margin, loops }) {
    if (state.crashedAt !== null) return -Infinity;
    const cleared = state.loop - state.firstLoop + (state.clearedAt === null ? 0 : 1);
    if (cleared >= loops) return Infinity;
    if (margin > 0 && isGrazing(state, content, margin)) return -Infinity;
    if (state.clearedAt !== null) return cleared * LOOP_WORTH;
    return cleared * LOOP_WORTH + Math.min(state.scroll, content.course.width) + state.fuel;
  },
};
