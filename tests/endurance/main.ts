// `npm run endurance [-- PART... --seed N --share 0.1 --only NAME]`. docs/endurance.md says what each part checks.
import { parseArgs } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import { build } from '../../scripts/products.mjs';
import { fraction, wholeNumber } from '../../src/cli/arguments.ts';
import { unknownName } from '../../src/sim/unknown-name.ts';
import { logTo, supervise } from './supervise.ts';
import type { Orders, Trial } from './trial.ts';

const TRIALS = import.meta.glob<Trial>('./*/trial.ts', { import: 'default' });
const PARTS = Object.keys(TRIALS).map((path) => path.split('/')[1]!);
const USUAL_PARTS = ['play', 'readers', 'limits'];
/** The folders of `dist` that a part uses. */
const BUILT_FOR: Record<string, string[]> = { limits: ['lib'], browser: ['site'] };
const CAPS = { seconds: 100, heapMegabytes: 1024 };

async function work({ part, orders }: { part: string; orders: Orders }): Promise<void> {
  const trial = await TRIALS[`./${part}/trial.ts`]!();
  await trial(orders, logTo(parentPort!));
}

async function command(): Promise<void> {
  const option = (usual: string) => ({ type: 'string', default: usual }) as const;
  const options = { seed: option('1'), share: option('1'), only: option('') };
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  const orders = { seed: wholeNumber(0, 0xffffffff)(values.seed), share: fraction(values.share), only: values.only };
  let faults = 0;
  const log = {
    say: (line: string) => console.log(`  ${line}`),
    fault: (line: string) => console.error(`  FAULT ${++faults}. ${line}`),
  };
  for (const part of positionals.length > 0 ? positionals : USUAL_PARTS) {
    if (!PARTS.includes(part)) throw new Error(unknownName('part', part, PARTS));
    console.log(`${part}, seed ${orders.seed}`);
    await build(BUILT_FOR[part] ?? []);
    await supervise(new URL(import.meta.url), { part, orders }, CAPS, log);
  }
  console.log(`Faults: ${faults}`);
  if (faults > 0) process.exitCode = 1;
}

// Not awaited: the bundle's other chunks import this one, and would wait for it for ever.
if (parentPort) void work(workerData);
else {
  command().catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
}
