// `npm run proofs` searches again for Swarm's 25 flawless clears, and rewrites their table in docs/swarm.md.
// It then looks for safe spots, on a finer grid than the tests have time for.
import { readFileSync } from 'node:fs';
import game from '../games/swarm/game.ts';
import { PRACTICE_POINTS } from '../games/swarm/practice.ts';
import { type Figures, measure, PROOFS, pack, tabulate } from '../games/swarm/proofs/proofs.ts';
import { findSafeSpots } from '../games/swarm/proofs/safe-spots.ts';
import { solve } from '../src/autopilot/solve.ts';
import { writeOutput } from '../src/cli/files.ts';

const DOC = 'docs/swarm.md';
const GRID_PIXELS = 4;
const clears: Record<string, string> = {};
const figures: Record<string, Figures> = {};

for (const proof of PROOFS) {
  const { solved, replay, simulated } = solve(game, { options: proof.options, human: proof.human });
  if (!solved) throw new Error(`The autopilot found no route through "${proof.name}" past tick ${replay.result.tick}.`);
  const inputs = replay.inputs.filter((_, index) => index % 2 === 0);
  clears[proof.name] = pack(inputs);
  figures[proof.name] = measure(proof, inputs);
  console.log(`${proof.name}: ${inputs.length} ticks, after trying ${simulated}`);
}
writeOutput('games/swarm/proofs/clears.json', `${JSON.stringify(clears, null, 2)}\n`);
writeOutput(DOC, readFileSync(DOC, 'utf8').replace(/^\| Stage +\| Difficulty .*(\n\|.*)*/m, tabulate(figures)));

for (const { name, options } of PRACTICE_POINTS.filter(({ options }) => options.attack)) {
  const [spot] = findSafeSpots({ options }, GRID_PIXELS);
  if (spot) throw new Error(`A still ship is safe from "${name}" at (${spot.x}, ${spot.y}).`);
  console.log(`${name}: no safe spot`);
}
