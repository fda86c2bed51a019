import type { Command } from 'commander';
import { foldWord } from '../../text/as-typed.ts';
import { fraction, wholeNumber } from '../arguments.ts';
import { readInput } from '../files.ts';
import { count, eachFile, JSON_FLAG, type OutputFlags, print } from '../output.ts';

interface TraceFlags extends OutputFlags {
  at: number[];
  rank: number;
  rand: number;
}

interface Sample {
  tick: number;
  fired: number;
  bullets: [number, number][];
}

/** Ten minutes of play. */
const LAST_TICK = 36_000;
/** About 200 MB of JSON, well short of the longest string. */
const MAX_POSITIONS = 5_000_000;

function tickList(typed: string): number[] {
  const items = foldWord(typed).match(/[^,\s]+/g) ?? [''];
  return [...new Set(items.map(wholeNumber(0, LAST_TICK)))].sort((a, b) => a - b);
}

function describe({ tick, fired, bullets }: Sample): string {
  const mean = (axis: 0 | 1): string => (bullets.reduce((sum, at) => sum + at[axis], 0) / bullets.length).toFixed(2);
  const where = bullets.length > 0 ? `, centred on (${mean(0)}, ${mean(1)})` : '';
  return `  tick ${tick}: ${count(fired, 'bullet')} fired, ${bullets.length.toLocaleString('en')} live${where}`;
}

async function trace(files: string[], flags: TraceFlags): Promise<void> {
  const [{ compilePattern }, { Trace }] = await Promise.all([
    import('../../patterns/compiler/compile.ts'),
    import('../../patterns/trace.ts'),
  ]);
  await eachFile(files, flags, (file) => {
    const pattern = compilePattern(readInput(file).text, file);
    const warnings = pattern.warnings.map(({ message }) => message);
    const run = new Trace(pattern, flags);
    let positions = 0;
    const ticks = flags.at.map((tick): Sample => {
      positions += run.runTo(tick).bullets.count;
      if (positions > MAX_POSITIONS) throw new RangeError('These ticks hold over 5 million positions. Ask for fewer.');
      return { tick, fired: run.bullets.fired, bullets: run.positions() };
    });
    print(flags, { file, ticks, warnings }, [file, ...warnings, ...ticks.map(describe)].join('\n'));
  });
}

export default function addTrace(program: Command): void {
  program
    .command('trace')
    .description('run BulletML patterns in a fixed scene, and say where the bullets are')
    .argument('<pattern...>')
    .option('--at <ticks>', 'the ticks to report, with commas between', tickList, [1, 30, 60, 120, 300])
    .option('--rank <0..1>', 'the value of $rank', fraction, 0.5)
    .option('--rand <0..1>', 'the value of $rand, every time', fraction, 0.5)
    .option(...JSON_FLAG)
    .action(trace);
}
