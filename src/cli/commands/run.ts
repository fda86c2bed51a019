import type { Command } from 'commander';
import { Session } from '../../sim/session.ts';
import { Simulation } from '../../sim/simulation.ts';
import { parseInputs } from '../../testing/inputs.ts';
import { asUsage } from '../errors.ts';
import { describeSummary, JSON_FLAG, type OutputFlags, print } from '../output.ts';
import { RECORD_FLAG, type RecordFlags, record } from '../record.ts';
import { type StartFlags, startRun, withStartFlags } from '../start-run.ts';

interface RunFlags extends StartFlags, OutputFlags, RecordFlags {
  inputs: string;
}

async function run(nameOrPath: string, flags: RunFlags): Promise<void> {
  const inputs = asUsage(() => parseInputs(flags.inputs));
  const { game, start } = await startRun(nameOrPath, flags);
  // Keeping the past of a long run takes most of its memory.
  const played = new (flags.record === undefined ? Simulation : Session)(game, start);
  for (const input of inputs) played.advance(input);
  if (played instanceof Session) await record(flags, () => played.toReplay());
  print(flags, played.summary(), describeSummary(played.summary()));
}

export default function addRun(program: Command): void {
  withStartFlags(program.command('run'))
    .description('play some inputs with no browser, and say how the game stands')
    .requiredOption('--inputs <script>', 'what to hold and for how many ticks, as in "right*30 up+fire*5 idle*60"')
    .option(...RECORD_FLAG)
    .option(...JSON_FLAG)
    .action(run);
}
