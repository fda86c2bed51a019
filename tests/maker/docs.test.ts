import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { root } from '../../config/shared.mjs';
import { folderWith, tamaya } from '../support/cli.ts';
import { commandsIn } from './support.ts';

const page = (name: string) => readFileSync(`${root}docs/${name}.md`, 'utf8');
const listing = (name: string, start: string) =>
  page(name)
    .split('```')
    .find((part) => part.startsWith(start))!
    .replace(/.*\n/, '');
const flagsIn = (text: string) =>
  [...new Set(text.match(/--[a-z][a-z-]*/g))].filter((flag) => !/json|help/.test(flag)).sort();

test('docs/cli.md has every command, with exactly its flags', () => {
  const sections = page('cli').split('\n## ').slice(1);
  const documented = sections.map((section) => [section.split('\n')[0], flagsIn(section)]);
  const actual = commandsIn(tamaya(['--help']).stdout).map((name) => [name, flagsIn(tamaya([name, '--help']).stdout)]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(actual));
});

test("the guide's game runs, and the example of a sprite sheet reads", () => {
  const cwd = folderWith({
    'game.ts': listing('making', 'ts\nimport { type Circle'),
    'art.sprites': listing('sprites', 'sprites'),
  });
  expect(tamaya(['run', '.', '--inputs', 'right*10', '--json'], { cwd }).json).toMatchObject([{ player: { x: 100 } }]);
  expect(tamaya(['check', 'art.sprites', '--json'], { cwd }).json[0].sprites).toEqual([
    { name: 'heart', width: 7, height: 5, frames: 1 },
    { name: 'beacon', width: 3, height: 2, frames: 2 },
  ]);
});
