import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { layerElement, TILES, tilesetElement, tmx } from '../../src/importers/fixtures/maps.ts';
import { folderWith, tamaya } from '../support/cli.ts';

const GAME = 'tests/importers/fixtures/game';
const FILES = ['art/level.tmx', 'art/tiles.tsx', 'art/ball.json', 'art/tiles.png', 'thud.wav'];

test('check says what each kind of file holds', () => {
  expect(tamaya(['check', '--json', ...FILES], { cwd: GAME }).json).toMatchObject([
    {
      tileLayers: [
        {
          name: 'Walls',
          cells: [
            [0, 3, 1],
            [1, 3, 1],
          ],
        },
      ],
      objectLayers: [{ name: 'Things', objects: [{ id: 1, kind: 'point', x: 12, y: 0 }] }],
    },
    { kind: 'tiled-tileset', tiles: [{ id: 0, shape: 'solid' }, { id: 1 }] },
    { kind: 'aseprite', sprites: [{ name: 'ball' }, { name: 'ball/roll' }] },
    { kind: 'png', width: 16, height: 8 },
    { kind: 'sound', format: 'WAV', seconds: 0.125, channels: 1, sampleRate: 8000 },
  ]);
});

test.each(FILES)('render draws %s', (file) => {
  const out = join(folderWith(), 'out.png');
  expect(tamaya(['render', file, '--out', out], { cwd: GAME }).stderr).toBe('');
  const colours = new Set(new Uint32Array(decode(readFileSync(out)).data.buffer));
  expect(colours).toContain(file.endsWith('.wav') ? 0xffffee44 : file.endsWith('.json') ? 0xff00ff00 : 0xff0000ff);
});

test('files are told apart by what they hold, and each fault is named', () => {
  const cwd = folderWith({
    'Art/Tiles.PNG': TILES,
    'map.xml': tmx(tilesetElement().replace('tiles.png', 'art\\tiles.png') + layerElement([1], 1)),
    'map.json': '{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[]}',
    'maps/lost.tmx': tmx('<tileset source="../sets/a.tsx"/>'),
    'other.json': '{"name":"x"}',
    'bee.aseprite': 'binary',
    'noise.mp3': 'not a sound',
  });
  const files = ['map.xml', 'map.json', 'maps/lost.tmx', 'other.json', 'bee.aseprite', 'noise.mp3'];
  const { json, status } = tamaya(['check', '--json', ...files], { cwd });
  const wanted = [
    /tiled-map/,
    /tiled-map/,
    /lost.tmx:2:1: .* tried sets\/a.tsx/,
    /not a Tiled map/,
    /Export Sprite/,
    /not a sound/,
  ];
  expect(json.map(({ kind, error }) => kind ?? error)).toEqual(wanted.map((words) => expect.stringMatching(words)));
  expect(status).toBe(1);
});

test('the autopilot clears the example map as a Cavern stage, and its replay needs no other file', () => {
  const replay = join(folderWith(), 'a.replay');
  const { json } = tamaya(['solve', 'cavern', '--stage', 'examples/tiled/outpost.tmx', '--record', replay, '--json']);
  expect(json).toMatchObject([{ solved: true, deaths: 0, section: 3 }]);
  expect(tamaya(['verify', replay]).status).toBe(0);
});
