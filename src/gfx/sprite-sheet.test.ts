import { expect, test } from 'vitest';
import { toPixel } from './colour.ts';
import { frameAt, sprite } from './sprite.ts';
import { readSprites } from './sprite-sheet.ts';

const SHEET = `version: 1
r: red
w: #fff

; Two frames.
[ship]
ticks: 2 4
.r
rw

r.
wr

[wing]
mirror: odd
w: #00f
wr
`;
const read = (text) => readSprites({ name: 'a.sprites', text });
const [R, W, B] = ['red', 'white', '#00f'].map(toPixel);

test('reads frames, timings, mirroring and a colour that one sprite replaces', () => {
  const { ship, wing } = read(SHEET);
  expect(ship.frames.map(({ pixels }) => [...pixels])).toEqual([
    [0, R, R, W],
    [R, 0, W, R],
  ]);
  expect([0, 1, 2, 5, 6].map((age) => frameAt(ship, age))).toEqual([0, 0, 1, 1, 0]);
  expect([...wing.frames[0].pixels]).toEqual([B, R, B]);
});

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${SHEET.replaceAll('\n', '\r\n')}`],
  ['indentation and trailing spaces', SHEET.replace(/^.*$/gm, '\t $& ')],
  ['capitals in keys and colours', SHEET.replace(/version|ticks|mirror|odd|red|fff/g, (word) => word.toUpperCase())],
  ['full-width characters', SHEET.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
])('%s make no difference', (_, text) => expect(read(text)).toEqual(read(SHEET)));

test.each([
  ['rw\n\n', 'rww\n\n', 'a.sprites:9:3: This row is 3 pixels wide'],
  ['.r\n', '.x\n', 'a.sprites:8:2: Unknown pixel "x"'],
  ['r: red', 'r: rde', 'a.sprites:2:4: Unknown colour "rde"'],
  ['ticks: 2 4', 'tick: 2', 'a.sprites:7:1: Unknown key "tick"'],
  ['[wing]', '[ship]', 'a.sprites:14:1: Give this sprite a name of its own'],
  ['version: 1', 'version: 2', 'a.sprites:1:10: This file is version 2'],
])('%j typed as %j is reported in place', (right, wrong, message) => {
  expect(() => read(SHEET.replace(right, wrong))).toThrow(message);
});

test('a sprite in code names its uneven row', () => {
  expect(() => sprite({ 1: 'red' }, '\n  11\n  1\n')).toThrow(
    'sprite:2:2: This row is 1 pixels wide but the first is 2',
  );
});
