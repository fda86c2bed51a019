import { parseArgs } from 'node:util';
import { unknownName } from '../src/sim/unknown-name.ts';
import type { Suite } from './suite.ts';

const modules = import.meta.glob<Suite>('./suites/*.ts', { import: 'default' });
const suites = new Map(Object.entries(modules).map(([path, load]) => [path.replace(/^.*\/|\.ts$/g, ''), load]));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean', default: false }, json: { type: 'boolean', default: false } },
});

for (const suite of positionals.length > 0 ? positionals : suites.keys()) {
  const load = suites.get(suite);
  if (!load) {
    console.error(unknownName('suite', suite, [...suites.keys()]));
    process.exit(2);
  }
  if (!values.json) console.log(`\n${suite}`);
  for (const figure of await (await load())({ quick: values.quick })) {
    const shown = Number(figure.value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });
    console.log(
      values.json ? JSON.stringify({ suite, ...figure }) : `  ${figure.name.padEnd(72)} ${shown} ${figure.unit}`,
    );
  }
}
