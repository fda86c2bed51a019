import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { root } from '../../../config/shared.mjs';
import { folderWith, tamaya } from '../../support/cli.ts';
import { TEXT_LIMITS } from './texts.ts';
import { LIMITS, tryLimit } from './trial.ts';

test('docs/limits.md gives each limit that is tried, with its number', () => {
  let where = '';
  const table = readFileSync(`${root}docs/limits.md`, 'utf8').matchAll(/^\|(.*?)\|(.*?)\|(.*)\|$/gm);
  const rows = [...table].slice(2).flatMap(([, group, what, most]) => {
    where = group.trim() || where;
    return most.includes('†') ? [] : `${where}: ${what.trim()} = ${/[\d,]*\d/.exec(most)}`;
  });
  expect(new Set(rows)).toEqual(new Set(LIMITS.map(({ name, most }) => `${name} = ${most.toLocaleString('en')}`)));
});

test('a file at each small limit is read, and one past it is refused', () => {
  const small = TEXT_LIMITS.filter(({ most }) => most < 2000);
  const cases = small.flatMap((limit) => [limit.most, limit.most + 1].flatMap((n) => Object.entries(limit.files(n))));
  const files = Object.fromEntries(cases.map(([name, text], index) => [`${index}${name}`, text]));
  const { json } = tamaya(['check', '--json', ...Object.keys(files)], { cwd: folderWith(files) });
  expect(json.map(({ error }) => error)).toEqual(
    small.flatMap(({ refusal }) => [undefined, expect.stringContaining(refusal)]),
  );
});

test.each([
  [{ most: 60 }, /at 61: accepted/],
  [{ most: 70 }, /at 70: refused with/],
])('a limit that is not as stated is a fault: %o', (change, fault) => {
  const faults = [];
  const bars = LIMITS.find(({ name }) => name === 'Song: Bars in a part');
  tryLimit({ ...bars, ...change }, { begin() {}, say() {}, fault: (line) => faults.push(line) });
  expect(faults).toEqual([expect.stringMatching(fault)]);
});
