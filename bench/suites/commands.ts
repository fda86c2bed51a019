import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../config/shared.mjs';
import { build } from '../../scripts/products.mjs';
import { type Figure, percentile, type Suite } from '../suite.ts';

const COMMAND = `${root}dist/lib/src/cli/main.js`;
const REPORT_USAGE = `${root}tests/endurance/limits/usage.mjs`;

/** In order, since some read what others wrote. `~/` is the checkout. */
const COMMANDS = [
  '--version',
  '--help',
  'run cavern --inputs idle',
  'run swarm --inputs idle',
  'run jumper --inputs right*20000 --record short.replay',
  'run jumper --inputs right*200000 --record long.replay',
  'verify short.replay',
  'verify long.replay',
  'verify ~/games/cavern/demo.replay',
  'verify ~/games/swarm/demo.replay',
  'check ~/games/cavern/content/course.cavern',
  'check ~/games/swarm/content/stages/5-hive.swarm',
  'check ~/games/swarm/content/scenery/hive.sprites',
  'check ~/games/swarm/content/audio/hive.song',
  'check ~/examples/patterns/fireworks.xml',
  'check ~/examples/tiled/outpost.tmx',
  'trace ~/examples/patterns/fireworks.xml --at 600',
  'trace ~/examples/patterns/fireworks.xml --at 6000',
  'render ~/games/cavern/content/course.cavern --out a.png',
  'render ~/games/swarm/demo.replay --tick 3000 --out a.png',
  'render ~/games/swarm/demo.replay --to 120 --out a.gif',
  'render ~/games/swarm/demo.replay --to 1200 --out a.gif',
  'solve cavern',
  'solve cavern --loops 10',
  'solve swarm --stage 1',
  'new starter',
  'run starter --inputs idle',
  'export starter --out a.html',
];
const QUICK_COMMANDS = 4;
const SLOW_MILLISECONDS = 1000;

/** Processor time, from the start of Node to its exit. */
function timeOf(words: readonly string[], cwd: string): number {
  const { status, output } = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...words], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(output[2]!);
  const { userCPUTime, systemCPUTime }: NodeJS.ResourceUsage = JSON.parse(output[3]!);
  return (userCPUTime + systemCPUTime) / 1000;
}

export default (async ({ quick }) => {
  await build(quick ? ['lib'] : undefined);
  const cwd = mkdtempSync(join(tmpdir(), 'tamaya-bench-'));
  const figure = (name: string, words: string[]): Figure => {
    const times = [timeOf(words, cwd)];
    if (times[0]! < SLOW_MILLISECONDS && words[1] !== 'new') times.push(timeOf(words, cwd), timeOf(words, cwd));
    return { name, value: percentile(times, 0.5), unit: 'ms' };
  };
  const wordsOf = (line: string): string[] => [COMMAND, ...line.split(' ').map((word) => word.replace('~/', root))];
  try {
    const lines = quick ? COMMANDS.slice(0, QUICK_COMMANDS) : COMMANDS;
    return [
      figure('Node alone', ['--eval', '']),
      ...lines.map((line) => figure(line.replace('~/', ''), wordsOf(line))),
    ];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}) satisfies Suite;
