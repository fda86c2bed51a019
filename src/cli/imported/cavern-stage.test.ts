import { expect, test } from 'vitest';
import { readStage } from '../../../games/cavern/stage/read.ts';
import { layerElement, TILES, tilesetElement, tmx } from '../../importers/fixtures/maps.ts';
import { readTiled } from '../../importers/index.ts';
import { toCavernStage } from './cavern-stage.ts';

const CLASSES =
  '<tile id="0" class="Rock"/><tile id="1" type="brick"/><tile id="2" type="lava"/><tile id="6" class="rock"/>';
const BASE = '<object id="1" class="base" x="64" y="0" width="16" height="16"/>';
const FLOOR = [1, 2, 7, 7 + 2 ** 31, 7 + 2 ** 30, 7 + 2 ** 31 + 2 ** 30, 4, 1, 1, 1, 1, 1];

/** A map of 12×3 cells, whose objects are on its last line but one. */
function convert(objects, floor = FLOOR, size = {}) {
  const body = `${tilesetElement(CLASSES)}${layerElement([...Array(24).fill(0), ...floor], 12)}\n<objectgroup>${objects}</objectgroup>`;
  const map = tmx(body, { width: 12, height: 3, ...size });
  return readStage(toCavernStage(readTiled({ 'a.tmx': map, 'tiles.png': TILES }, 'a.tmx')));
}

test('classes become cells, slopes lean as they are drawn, and the map sits at the bottom', () => {
  const rocket = '<object class="rocket" x="8" y="16"><point/></object>';
  const section =
    '<object class="section" name="End" x="48"><properties><property name="Threat" value="UFOs"/></properties></object>';
  for (const infinite of [0, 1]) {
    const { sections } = convert(BASE + rocket + section, FLOOR, { infinite });
    expect(sections.map(({ title, threat, rows }) => [title, threat, ...rows.slice(-2)])).toEqual([
      ['Section 1', 'none', '.M....', '#=/\\7P'],
      ['End', 'ufos', '..B...', '.#####'],
    ]);
  }
});

test.each([
  [[BASE, FLOOR.with(5, 3)], /^a.tmx:2:\d+: Cell \(5, 2\) of the layer "Ground": Unknown class "lava"/],
  [['<object id="7" name="Bob" class="rokcet"/>'], /^a.tmx:5:\d+: Object 7 \("Bob"\): Unknown class "rokcet"/],
  [[BASE.replace('y="0"', 'y="8"')], /Object 1: Its bottom left is inside the ground/],
  [[BASE.replace('x="64"', 'x="640"')], /Object 1: This is outside the map/],
  [[BASE, FLOOR, { height: 40 }], /Cell \(0, 2\) .* above the playfield/],
  [
    [`${BASE}<object id="2" class="start" x="8" y="16"/><object id="3" class="start" x="16" y="8"/>`],
    /Object 3: .* already has a start/,
  ],
  [
    [`${BASE.replace('x="64"', 'x="32"')}<object id="2" class="start" x="8" y="16"/>`],
    /Object 2: The ship would start inside/,
  ],
  [[`${BASE}<object id="2" class="section" x="96"/>`], /Object 2: This section has no length/],
  [[''], /no base. Add an object of the class "base"/],
  [['', Array(12).fill(4)], /No tile or object has a class/],
])('a fault points into the map: %#', (parts, message) => {
  expect(() => convert(...parts)).toThrow(message);
});
