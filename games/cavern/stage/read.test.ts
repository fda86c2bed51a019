import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TUNING } from '../content/tuning.ts';
import sample from '../fixtures/first-flight.cavern?raw';
import { loadCourse } from './load.ts';
import { readStage } from './read.ts';
import { PALETTES, ROWS, THREATS } from './stage.ts';
import { terrainAt } from './terrain.ts';
import { writeStage } from './write.ts';

const read = (text) => readStage({ name: 'a.cavern', text });
const load = (text) => loadCourse({ name: 'a.cavern', text }, TUNING);
const fullWidth = (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

test('the last row sits on the floor, and a letter marks the bottom left of its object', () => {
  const { name, sections, objects, terrain } = load(sample);
  expect(name).toBe('First flight');
  expect(sections).toMatchObject([{ title: 'Hills', threat: 'rockets', width: 320, start: { x: 36, y: 192 - 6 } }]);
  expect(objects).toMatchObject([
    { kind: 'rocket', x: 88, y: 208 },
    { kind: 'tank', x: 128, y: 208 },
    { kind: 'mystery', x: 232, y: 208 },
    { kind: 'base', x: 296, y: 208 },
  ]);
  expect([26, 27].map((row) => terrainAt(terrain, 0, row))).toEqual([0, 1]);
});

test('missing rows and cells are empty, and a section is as long as its longest row', () => {
  const [{ rows, threat }] = read('[A]\n #\n\n####\n#').sections;
  expect(rows).toEqual([...Array(22).fill('....'), '.#..', '....', '####', '#...']);
  expect(threat).toBe('none');
});

test('the symbols mean the same as the ASCII cells', () => {
  expect(read('[A]\n■●○▲△▼▽　p￥〇◯').sections[0].rows.at(-1)).toBe('#=%/\\7P.P\\%%');
});

test('a stage may describe itself with keys of its own, and have its base in any section', () => {
  expect(load('name: Mine\nnotes: for Saturday\n[A]\n.........B\n[B]\n#').name).toBe('Mine');
});

test.each([
  ['a byte-order mark', `\uFEFF${sample}`],
  ['CRLF', sample.replaceAll('\n', '\r\n')],
  ['trailing spaces', sample.replaceAll('\n', ' \t\n')],
  ['blank lines', `\n\n${sample.replace(/\]|rockets/g, '$&\n\n')}\n \n`],
  ['comments', sample.replace('[', '; a note: hello\n[')],
  [
    'letter case',
    sample.replace(/[SMB]|\.F/g, (cell) => cell.toLowerCase()).replace('threat: rockets', 'THREAT:Rockets'),
  ],
  ['full-width characters', fullWidth(sample)],
])('%s: no difference', (_, text) => {
  expect(read(text)).toEqual(read(sample));
});

describe('without an S', () => {
  const startY = (rows) => load(`[A]\n${rows.join('\n')}`).sections[0].start.y;

  test('the ship starts in the only gap', () => {
    const wall = '#'.repeat(40);
    expect(startY([...Array(20).fill(wall), '', '', `${'.'.repeat(38)}B`, wall, wall, wall])).toBeCloseTo(188, -1);
  });

  test('the ship starts above a wall that is ahead', () => {
    expect(startY([...Array(20).fill('............#'), `${'#'.repeat(30)}B`]) + 6).toBeLessThanOrEqual(56);
  });
});

test.each([
  ['', '1:1: Start each section'],
  ['####\n[A]\nB', '1:1: Start each section'],
  ['[A\nB', '1:1: A title must end'],
  ['[A]\nthreat: none', '1:1: This section has no map'],
  ['[A]\n..B\n##x#', '3:3: Unknown cell "x"'],
  ['[A]\n..B\n##:#', '3:3: Unknown cell ":"'],
  ['[A]\n.\t.B', '2:2: Unknown cell (a tab)'],
  ['[A]\n.\u200e.B', '2:2: Unknown cell (the invisible U+200E)'],
  ['[A]\nthreat: bees\nB', '2:9: Unknown threat "bees"'],
  ['[A]\npalette: mud\nB', '2:10: Unknown palette "mud"'],
  ['[A]\ntreat: ufos\nB', '2:1: Unknown key "treat"'],
  ['version: 2\nwind: 3\n[A]\nB', '1:10: This file is version 2'],
  [`[A]\n${'B\n'.repeat(27)}`, '28:1: This map is too tall'],
  ['[A]\n..S\n.S..B', '3:2: This section already has an S on line 2'],
  ['[A]\n####', '1:1: The stage has no base'],
  ['[A]\n#\n[B]\n#', '3:1: The stage has no base'],
  ['threat: ufos\n[A]\nB', '1:1: "threat" belongs to a section'],
  ['[A]\n########\n#S######B', '3:2: The ship would start inside rock'],
  ['[A]\n..S.B........', '2:3: The ship would start inside rock or an object'],
  [`[A]\n${'########B\n'.repeat(26)}`, '1:1: There is no room for the ship'],
  ['[A]\nB\n'.repeat(201), '401:1: A stage may have at most 200 sections'],
  [`[A]\n${'#'.repeat(100_001)}`, '2:100001: The stage is longer than the limit'],
  [`[A]\n${`${'M'.repeat(60_000)}\n`.repeat(2)}`, '1:1: A stage may have at most 100000 objects'],
  [`name: ${'a'.repeat(201)}\n[A]\nB`, '1:7: This is longer than the limit'],
])('fault %# is reported with its place and cause', (text, message) => {
  expect(() => load(text)).toThrow(`a.cavern:${message}`);
});

test('whatever is written reads back the same', () => {
  const label = fc.stringMatching(/^[!-~洞é]([ -~洞é]{0,12}[!-~])?$/);
  const cell = fc.constantFrom(...'........#=%/\\7PMF?B');
  const rows = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(ROWS)).chain(([columns, used]) => {
    const row = fc.string({ unit: cell, minLength: columns, maxLength: columns });
    return fc
      .array(row, { minLength: used, maxLength: used })
      .map((map) => [...Array(ROWS - used).fill('.'.repeat(columns)), ...map]);
  });
  const section = fc.record(
    { title: label, threat: fc.constantFrom(...THREATS), palette: fc.constantFrom(...PALETTES), sign: label, rows },
    { requiredKeys: ['title', 'threat', 'rows'] },
  );
  const stage = fc.record(
    { name: label, author: label, sections: fc.array(section, { minLength: 1, maxLength: 3 }) },
    { requiredKeys: ['sections'] },
  );
  fc.assert(fc.property(stage, (written) => void expect(read(writeStage(written))).toEqual(written)));
});
