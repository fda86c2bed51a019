import { parseArgs } from 'node:util';
import { unknownName } from '../src/sim/unknown-name.ts';
import { comparePeers, figuresOf, ratiosOf } from './peers/compare.ts';
import { writeDocs } from './peers/write-docs.ts';
import type { Figure, Suite } from './suite.ts';

const modules = import.meta.glob<Suite>('./suites/*.ts', { import: 'default' });
const suites = new Map(Object.entries(modules).map(([path, load]) => [path.replace(/^.*\/|\.ts$/g, ''), load]));

const flag = { type: 'boolean', default: false } as const;
const { values, positionals } = parseArgs({ allowPositionals: true, options: { quick: flag, json: flag, docs: flag } });

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

function print(suite: string, figures: Figure[]): void {
  if (!values.json) console.log(`\n${suite}`);
  for (const figure of figures) {
    const shown = Number(figure.value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });
    console.log(
      values.json ? JSON.stringify({ suite, ...figure }) : `  ${figure.name.padEnd(72)} ${shown} ${figure.unit}`,
    );
  }
}

const names = [...suites.keys(), 'peers'];
const chosen = positionals.includes('all') ? names : positionals.length > 0 ? positionals : ['peers'];
for (const name of chosen) if (!names.includes(name)) refuse(unknownName('suite', name, [...names, 'all']));
if (values.docs && (values.quick || !chosen.includes('peers'))) refuse('--docs needs a full run of the peers.');

for (const [name, load] of suites) if (chosen.includes(name)) print(name, await (await load())(values));

if (chosen.includes('peers')) {
  const comparison = await comparePeers(values.quick);
  const ratios = ratiosOf(comparison);
  print('peers', figuresOf(comparison));
  if (values.docs) writeDocs(comparison);
  if (values.json) console.log(JSON.stringify(ratios));
  else {
    const figures = Object.entries(ratios).map(([name, value]) => ({ name, value, unit: '×' }));
    print("the best peer's figure divided by Tamaya's", figures);
  }
}
