import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, tamaya } from '../support/cli.ts';
import { counter, counterFiles } from './support.ts';

const OTHERS = { 'bad.json': '{\n"a": 1,,}', 'tune.song': 'tempo: 99\n[a]\nx y z', 'look.css': 'a { top: 0 }' };
const SONG = "import { readSong } from 'tamaya'; import text from './tune.song?raw';";

test.each([
  ['a syntax error', { step: 'state.score = ;' }, /^game\.ts:12:60: Unexpected token/],
  ['a throw in step', { step: 'state.ship.x = 1;' }, /^game\.ts:12:\d+: Cannot set properties of undefined/],
  [
    'a throw inside the engine',
    { fields: "sprites: { a: sprite({}, 'x') },", imports: "import { sprite } from 'tamaya';" },
    /^game\.ts:17:17: .*Unknown pixel "x"/,
  ],
  ['a forgotten import', { step: 'clamp(1, 2, 3);' }, /clamp is not defined\. .*import \{ clamp \} from 'tamaya'/],
  ['a forgotten argument', { step: 'random.between(0, 1);' }, /^game\.ts:12:\d+: .*step\(state, \{ random \}\)/],
  ['a missing file', { imports: "import './nope.ts';" }, /^game\.ts:3:8: Cannot find "\.\/nope\.ts"/],
  ['a missing package', { imports: "import 'nope';" }, /^game\.ts:3:8: Cannot find "nope"/],
  ['a misspelt module', { imports: "import 'tamaya/pattern';" }, /^game\.ts:3:8: .*tamaya\/patterns/],
  [
    'a name from the wrong module',
    { imports: "import { ring } from 'tamaya';", step: 'ring(1);' },
    /^game\.ts:3:10: .*Import it from "tamaya\/patterns"/,
  ],
  [
    'a misspelt name',
    { imports: "import { sped } from './speed.ts';", step: 'sped();' },
    /^game\.ts:3:10: "speed\.ts" does not export "sped"/,
  ],
  ['text imported as code', { imports: "import './tune.song';" }, /^tune\.song:\d+:\d+: .*\?raw/],
  ['a fault in a song', { imports: `${SONG} readSong({ name: 'tune.song', text });` }, /^tune\.song:3:1: /],
  ['bad JSON', { imports: "import './bad.json';" }, /^bad\.json:2:8: .*JSON/],
  ['a style sheet', { imports: "import './look.css';" }, /^game\.ts: .*style sheet/],
  ['no id', { id: '' }, /^game\.ts: The game has no id/],
])('%s is one line that gives its place, and nothing is exported', (_name, options, message) => {
  const cwd = folderWith({ ...counterFiles(options), ...OTHERS });
  const { status, stderr } = tamaya(['export', '.', '--out', 'game.html'], { cwd });
  expect(stderr).toMatch(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
  expect(status).toBe(1);
  expect(existsSync(join(cwd, 'game.html'))).toBe(false);
});

test('a throw in the middle of a run names the file that threw, with a byte-order mark and CRLF', () => {
  const speed =
    '\uFEFFtype Unused = 1;\r\n\r\nexport function speed(tick: number) {\r\n  if (tick > 5) throw new Error("late");\r\n}';
  const cwd = folderWith({ 'a b/game.ts': counter({ step: 'speed(tick);' }), 'a b/speed.ts': speed });
  expect(tamaya(['run', 'a b', '--inputs', 'idle*9'], { cwd }).stderr).toBe('a b/speed.ts:4:23: late\n');
});

test('an export never replaces a file that the game imports', () => {
  const cwd = folderWith({ ...counterFiles({ imports: "import './help.html?raw';" }), 'help.html': 'mine' });
  expect(tamaya(['export', '.', '--out', 'help.html'], { cwd }).stderr).toContain('is an input');
  expect(readFileSync(join(cwd, 'help.html'), 'utf8')).toBe('mine');
});

test.each([
  [['export', 'bugs', '--out', 'bugs.exe'], 2, '.html or .zip'],
  [['export', 'bug', '--out', 'bugs.html'], 2, 'Unknown game "bug"'],
  [['dev', '.'], 1, 'has no game.ts'],
  [['dev', 'notes.txt'], 1, 'not a .ts or .js file'],
  [['new', 'game #1'], 1, 'path with "#"'],
  [['new', 'mine', '--from', 'bug'], 2, 'Unknown game "bug"'],
])('tamaya %j is refused', (args, status, words) => {
  const cwd = folderWith({ 'notes.txt': '' });
  expect(tamaya(args, { cwd })).toMatchObject({ status, stderr: expect.stringContaining(words) });
});
