import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { root } from '../../config/shared.mjs';
import { folderWith, tamaya } from '../support/cli.ts';
import { commandsIn } from './support.ts';

const page = (name: string) => readFileSync(`${root}docs/${name}.md`, 'utf8');
const firstListing = (name: string, language: string) => page(name).split(`\`\`\`${language}\n`)[1]!.split('```')[0]!;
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
    'game.ts': firstListing('making', 'ts'),
    'art.sprites': firstListing('sprites', 'sprites'),
  });
  expect(tamaya(['run', '.', '--inputs', 'right*10', '--json'], { cwd }).json).toMatchObject([{ player: { x: 100 } }]);
  expect(tamaya(['check', 'art.sprites', '--json'], { cwd }).json[0].sprites).toEqual([
    { name: 'heart', width: 7, height: 5, frames: 1 },
    { name: 'beacon', width: 3, height: 2, frames: 2 },
  ]);
});
