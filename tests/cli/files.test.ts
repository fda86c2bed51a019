import { spawnSync } from 'node:child_process';
import { linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../config/shared.mjs';
import { COMMAND, folderWith, tamaya } from '../support/cli.ts';

const sample = (name) => readFileSync(`${root}tests/endurance/readers/fixtures/${name}`);
const STAGE = readFileSync(`${root}games/cavern/fixtures/first-flight.cavern`);
const FILES = { 'a.cavern': STAGE, 'things.json': sample('things.json'), 'things.png': sample('things.png') };
const RECORD = 'run cavern --inputs idle --stage a.cavern --record';

test.each([
  'render things.png --out ./things.png',
  'render things.json --out things.png',
  'render a.cavern --out soft.png',
  'render a.cavern --out hard.png',
  `${RECORD} a.cavern`,
])('"%s" leaves its input alone', (words) => {
  const cwd = folderWith(FILES);
  symlinkSync('a.cavern', join(cwd, 'soft.png'));
  linkSync(join(cwd, 'a.cavern'), join(cwd, 'hard.png'));
  expect(tamaya(words.split(' '), { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is an input'),
  });
  for (const [name, bytes] of Object.entries(FILES)) expect(readFileSync(join(cwd, name))).toEqual(bytes);
});

test.skipIf(process.platform === 'win32').each(['render a.cavern --out old.png', `${RECORD} old.png`])(
  '"%s" keeps the old file when the disk fills half-way',
  (words) => {
    const cwd = folderWith({ 'a.cavern': STAGE, 'old.png': 'old' });
    const limited = [
      '-c',
      'trap "" XFSZ; ulimit -f 1; exec "$@"',
      'sh',
      process.execPath,
      COMMAND,
      ...words.split(' '),
    ];
    const { status, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, 'old.png: Cannot write this file: file too large.\n']);
    expect([readdirSync(cwd).sort(), readFileSync(join(cwd, 'old.png'), 'utf8')]).toEqual([
      ['a.cavern', 'old.png'],
      'old',
    ]);
  },
);

test('a file that Notepad has named .txt is still known by its own ending', () => {
  const pattern = readFileSync(`${root}examples/patterns/sunflower.xml`);
  const named = { 'A.CAVERN.txt': STAGE, 'a.xml.txt': pattern, 'a.json.txt': FILES['things.json'] };
  const { json } = tamaya(['check', '--json', ...Object.keys(named)], { cwd: folderWith({ ...FILES, ...named }) });
  expect(json.map(({ kind }) => kind)).toEqual(['cavern', 'pattern', 'aseprite']);
});

test('a grid of too many frames is refused before any memory is spent on it', () => {
  const cwd = folderWith({ 'a.sprites': '[a]\nticks: 400000000\n.\n\n.' });
  const words = ['render', 'a.sprites', '--every', '1', '--out', 'a.png'];
  expect(tamaya(words, { cwd, nodeFlags: ['--max-old-space-size=64'] }).stderr).toContain('80 million pixels');
});
