import { sprite } from 'tamaya';
import { expect, test } from 'vitest';
import { readScene } from './read-scene.ts';

const sprites = { dot: sprite({ x: 'green' }, 'x') };
const MAP = 'aaaaaaaabbbbbbbb\n'.repeat(232);
const read = (text: string) => readScene({ name: 'a.scene', text }, sprites);

test('scatters props only on the terrain and stretch that they are given', () => {
  const { props } = read(`[ground]\na: dot\nb: open\nprop: dot on=b every=20 jitter=0 from=100 to=200\n${MAP}`)[0]!;
  expect(new Set(props.map(({ along }) => along))).toEqual(new Set([100, 120, 140, 160, 180]));
  expect(Math.min(...props.map(({ x }) => x))).toBe(120);
});

test('reads a file the same with a byte-order mark, CRLF and capitals', () => {
  const clean = read('[sky]\nspeed: 1.5\nprop: dot x=3 along=9 motion=sway\n');
  expect(read('\uFEFF[sky]\r\nSpeed: 1.5\r\n\r\nPROP: Dot  X=3 along=9 motion=Sway \r\n')).toEqual(clean);
});

test.each([
  ['[a]\nprop: dot x=left along=1 motion=sway', /^a\.scene:2:13: .*must be a number.*"left"/],
  ['[a]\nprop: dot x= along=1 motion=sway', /^a\.scene:2:11: Give "x" a value/],
  ['[a]\nprop: dott', /^a\.scene:2:7: .*dott/],
  ['[a]\nprop: dot along=1', /^a\.scene:2:7: .*needs a map/],
  ['[a]\nspeed: 0.6', /^a\.scene:2:8: .*0\.6/],
  ['[a]\na: dot\naaaaaaaaaaaaaaaa', /^a\.scene:1:1: .*needs 232 rows/],
  [`[a]\na: dot\n${MAP}`, /^a\.scene:3:9: "b" has no terrain/],
  ['', /^a\.scene:1:1: Start each layer/],
  ['version: 2', /newer Tamaya/],
])('points at the fault in file %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
