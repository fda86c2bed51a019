import { CATALOGUE } from '../../games/catalogue.ts';
import { type SolveOptions, solve } from '../../src/autopilot/index.ts';
import type { Figure, Suite } from '../suite.ts';

const SEARCHES: [game: string, name: string, options: SolveOptions][] = [
  ['bugs', 'no hints', {}],
  ['cavern', 'loop 1', {}],
  ['cavern', 'loop 1, human', { human: true }],
  ['cavern', 'loops 1 to 3', { loops: 3 }],
  ['swarm', 'stage 1, normal, human', { human: true, options: { stage: 1 } }],
  ['swarm', 'stage 5, hard', { options: { stage: 5, difficulty: 'hard' } }],
];
const QUICK_SEARCHES = 2;

export default (async ({ quick }) => {
  const figures: Figure[] = [];
  for (const [id, name, options] of quick ? SEARCHES.slice(0, QUICK_SEARCHES) : SEARCHES) {
    const game = await CATALOGUE.get(id)!();
    const start = performance.now();
    const { solved, simulated } = solve(game, options);
    if (!solved) throw new Error(`The autopilot found no route through ${id} (${name}).`);
    figures.push(
      { name: `solve ${id} (${name})`, value: (performance.now() - start) / 1000, unit: 's' },
      { name: `solve ${id} (${name}): ticks simulated`, value: simulated, unit: 'ticks' },
    );
  }
  return figures;
}) satisfies Suite;
