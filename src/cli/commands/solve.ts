import type { Command } from 'commander';
import { solve } from '../../autopilot/solve.ts';
import { wholeNumber } from '../arguments.ts';
import { reportError } from '../errors.ts';
import { count, describeSummary, JSON_FLAG, type OutputFlags, print } from '../output.ts';
import { percent, withProgress } from '../progress.ts';
import { RECORD_FLAG, type RecordFlags, record } from '../record.ts';
import { type StartFlags, startRun, withStartFlags } from '../start-run.ts';

interface SolveFlags extends StartFlags, OutputFlags, RecordFlags {
  human?: boolean;
  loops: number;
  budget?: number;
}

async function solveGame(nameOrPath: string, flags: SolveFlags): Promise<void> {
  const { game, start } = await startRun(nameOrPath, flags);
  const { human, loops, budget } = flags;
  const { solved, deaths, replay, simulated } = withProgress((show) =>
    solve(game, { ...start, human, loops, budget }, (now) =>
      show(() => `Searching: reached tick ${now.tick}, ${percent(now.simulated / now.budget)} of the budget spent`),
    ),
  );
  await record(flags, () => replay);
  const standing = describeSummary(replay.result);
  const result = { ...replay.result, solved, deaths, simulated };
  if (solved || flags.json) print(flags, result, `Solved with ${count(deaths, 'death')}, ${standing}`);
  if (!solved) reportError(`Found no route in ${count(simulated, 'simulated tick')}. The furthest run was ${standing}`);
}

export default function addSolve(program: Command): void {
  withStartFlags(program.command('solve'))
    .description('search for inputs that clear a game')
    .option('--human', 'hold each decision for 6 ticks, and keep 2 pixels further from danger')
    .option('--loops <n>', 'how many times to clear a game that starts over', wholeNumber(1, 20), 1)
    .option('--budget <ticks>', 'how many ticks to simulate before giving up', wholeNumber(1, 1e12))
    .option(...RECORD_FLAG)
    .option(...JSON_FLAG)
    .action(solveGame);
}
