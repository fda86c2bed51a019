import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  cellText,
  dataElement,
  FORMATS,
  GREEN,
  layerElement,
  RED,
  TILES,
  tilesetElement,
  tmx,
} from '../fixtures/maps.ts';
import { collisionMap, readTiled } from '../index.ts';

/** 256 cells of 0, 1, 2, 0, 1, 2 and so on, from the zstd program. */
const ZSTD_CELLS = 'KLUv/QRonQAAYAAAAAABAAAAAgAAAAEA8V+VJGyZOPE=';
const read = (map, others = {}) => readTiled({ map, 'tiles.png': TILES, ...others }, 'map');
const json = (fields) => JSON.stringify({ width: 2, height: 2, tilewidth: 8, tileheight: 8, ...fields }, null, 1);
const sized = (data, side = 2) => `<layer width="${side}" height="${side}">${data}</layer>`;

function cellsOf({ layers, tiles }) {
  const cells = [];
  layers[0].cells.each((x, y, tile) => cells.push([x, y, tiles[tile].gid]));
  return cells;
}

test.each(FORMATS)('cells stored as %s come back in place: whole or in chunks, in XML or JSON', (format) => {
  const gid = fc.tuple(fc.nat(8), fc.nat(15)).map(([id, flips]) => id + flips * 2 ** 28);
  const far = fc.integer({ min: -1e7, max: 1e7 });
  const check = (gids, x, y) => {
    const at = (left, top) =>
      gids.map((one, n) => [left + (n % 20), top + Math.floor(n / 20), one]).filter((cell) => cell[2] % 2 ** 28);
    const text = cellText(gids, format);
    const chunk = `<chunk x="${x}" y="${y}" width="20" height="2">${text}</chunk>`;
    const xml = (inner) => tmx(`${tilesetElement()}<layer width="20" height="2">${dataElement(inner, format)}</layer>`);
    const isList = format === 'csv' || format === 'xml';
    const block = { width: 20, height: 2, data: isList ? gids : text };
    const layer = {
      type: 'tilelayer',
      ...(!isList && { encoding: 'base64', compression: format.replace('base64', '') }),
    };
    const inJson = (fields) => json({ layers: [{ ...layer, ...fields }] });
    for (const map of [xml(text), inJson(block)]) expect(cellsOf(read(map))).toEqual(at(0, 0));
    for (const map of [xml(chunk), inJson({ chunks: [{ ...block, x, y }] })])
      expect(cellsOf(read(map))).toEqual(at(x, y));
  };
  fc.assert(fc.property(fc.array(gid, { minLength: 40, maxLength: 40 }), far, far, check), { numRuns: 15 });
});

test('compressed Zstandard is read, and only at its true size', () => {
  const layer = (side) => tmx(tilesetElement() + sized(dataElement(ZSTD_CELLS, 'zstd'), side));
  expect(cellsOf(read(layer(16))).map(([x, y, gid]) => ((x + 16 * y) % 3) - gid)).toEqual(Array(170).fill(0));
  for (const side of [15, 17]) expect(() => read(layer(side))).toThrow('The zstd data is damaged, or is not the');
});

test('a layer whose packed data spans several slices is read', () => {
  const gids = fc.sample(fc.integer({ min: 1, max: 8 }), 300 * 300);
  for (const format of ['zlib', 'gzip']) {
    const map = read(tmx(tilesetElement() + sized(dataElement(cellText(gids, format), format), 300)));
    expect(
      cellsOf(map)
        .map((cell) => cell[2])
        .join(),
    ).toBe(gids.join());
  }
});

test('a BOM, CRLF, backslashes and letter case make no difference', () => {
  const map = `\uFEFF\n<?xml version="1.0"?>\n${tmx(`<tileset source="..\\Sets\\A.tsx"/>${layerElement([0, 1, 2, 0], 2)}`)}`;
  const files = {
    './maps/a.tmx': map.replaceAll('\n', '\r\n'),
    './sets/a.tsx': tilesetElement(),
    './sets/tiles.png': TILES,
  };
  expect(cellsOf(readTiled(files, 'maps\\a.tmx'))).toEqual([
    [1, 0, 1],
    [0, 1, 2],
  ]);
});

test('properties have the same values in XML and JSON', () => {
  const expected = { n: -3, on: true, ink: '#11223380', words: 'a\nb', gun: { rate: 0.5 }, list: [1, ['x']], none: {} };
  const xml = `<properties><property name="n" type="int" value="-3"/><property name="on" type="bool" value="true"/>
    <property name="ink" type="color" value="#80112233"/><property name="words">a\nb</property>
    <property name="gun" type="class"><properties><property name="rate" type="float" value="0.5"/></properties></property>
    <property name="list" type="list"><item type="object" value="1"/><item type="list"><item value="x"/></item></property>
    <property name="none" type="class"/></properties>`;
  const list = [
    { type: 'object', value: 1 },
    { type: 'list', value: [{ type: 'string', value: 'x' }] },
  ];
  const values = { ...expected, ink: '#80112233', list };
  const types = ['int', 'bool', 'color', 'string', 'class', 'list', 'class'];
  const properties = Object.entries(values).map(([name, value], at) => ({ name, value, type: types[at] }));
  expect(read(tmx(xml)).properties).toEqual(expected);
  expect(read(json({ properties })).properties).toEqual(expected);
  expect(read(json({ properties: { old: 1 } })).properties).toEqual({ old: 1 });
});

describe('objects', () => {
  const objectsOf = (inner, others) => {
    const tile = '<tile id="0" type="rock"><properties><property name="hp" value="tile"/></properties></tile>';
    return read(tmx(`${tilesetElement(tile)}<objectgroup offsetx="100">${inner}</objectgroup>`), others).objects;
  };

  test('have their centre in the map, whatever their kind and angle', () => {
    const objects = objectsOf(`<object class="a" x="10" y="20" width="4" height="2"/>
      <object type="b" x="10" y="20" width="4" height="2" rotation="90"><ellipse/></object>
      <object gid="1" x="10" y="20"/><object x="1" y="2"><point/></object>
      <object x="10" y="20"><polygon points="0,0 4,0 4,-6"/></object><object><text>Hi</text></object>`);
    expect(objects).toMatchObject([
      { kind: 'rectangle', class: 'a', x: 112, y: 21, anchor: { x: 10, y: 20 } },
      { kind: 'ellipse', class: 'b', x: 109, y: 22 },
      { kind: 'tile', class: 'rock', x: 114, y: 16, width: 8, properties: { hp: 'tile' } },
      { kind: 'point', x: 101, y: 2 },
      { kind: 'polygon', x: 112, y: 17, height: 6, points: [{ x: 110 }, { x: 114 }, { y: 14 }] },
      { kind: 'text', text: 'Hi' },
    ]);
    expect(objects[2].place()).toEqual({ file: 'map', line: 4, column: 7 });
  });

  test("take what they leave out from a template, whose tile is in the template's own tileset", () => {
    const object = { gid: 2, name: 'moth', width: 16, height: 16, properties: { hp: 1, speed: 2 } };
    const others = {
      'kit/moth.tj': JSON.stringify({ type: 'template', tileset: { firstgid: 1, source: '../set.tsx' }, object }),
      'set.tsx': tilesetElement('<tile id="1" class="enemy"/>'),
    };
    const own = '<properties><property name="hp" type="int" value="9"/></properties>';
    const [moth, rock] = objectsOf(`<object template="kit/moth.tj" width="4">${own}</object><object gid="1"/>`, others);
    expect(moth).toMatchObject({ name: 'moth', class: 'enemy', width: 4, height: 16, properties: { hp: 9, speed: 2 } });
    expect([moth, rock].map(({ sprite }) => sprite.frames[0].pixels[0])).toEqual([GREEN, RED]);
  });
});

test.each([
  [tmx('', { orientation: 'isometric' }), /^map:1:1: The orientation "isometric" .* set Orientation to Orthogonal/],
  [json({ orientation: 'hexagonal' }), /^map:6:17: The orientation "hexagonal"/],
  [tmx(' <tileset source="../art/a.tsx"/>'), /^map:2:2: The tileset .* tried \.\.\/art\/a.tsx/],
  [tmx(tilesetElement().replace('tiles.png', 'art/b.png')), /^map:2:52: The image .* tried art\/b.png/],
  [tmx('<tileset source="map"/>'), /should be a Tiled tileset, but it is a "map"/],
  [tmx('<objectgroup><object template="loop.tx"/></objectgroup>'), /^loop.tx:1:11: A template cannot be made from/],
  [tmx(sized(dataElement('1,2,3', 'csv'))), /There are 3 cells here, but the width and height call for 4/],
  [tmx(sized(dataElement('1,-2,3,4', 'csv'))), /Cell number 2, "-2", is not a tile/],
  [tmx(sized('<data><tile gid="x"/></data>')), /^map:2:35: This is not a tile/],
  [json({ layers: [{ type: 'tilelayer', width: 2, height: 1, data: [1, 0.5] }] }), /^map:13:5: This is not a tile/],
  [tmx(sized('<data encoding="base64" compression="lzma">AA</data>')), /"base64 lzma" .* set Tile Layer Format/],
  [tmx(sized(dataElement(cellText(Array(1e5).fill(0), 'gzip'), 'gzip'))), /The gzip data is damaged/],
  [tmx(sized(dataElement('AAAA', 'zlib'), 100_000)), /limit of 40 million cells/],
  [tmx('<group>'.repeat(150) + '</group>'.repeat(150)), /nest too deeply/],
  [tmx('<group>'.repeat(1e5) + '</group>'.repeat(1e5)), /nest too deeply/],
  [tmx('', { tilewidth: 'wide' }), /"tilewidth" should be a whole number from 1 to 16384, not "wide"/],
  ['', /^map: The file is empty/],
  [tmx(`<polygon points="${'1,1 '.repeat(500_000)}"/>`), /limit of 500,000 tags and corners/],
  [tmx('<layer>'), /^map:3:\d+: The XML is broken/],
  [tmx(`<!-- ${'🐝'.repeat(20)} -->\n<layer =`), /^map:3:8: The XML is broken/],
  [Buffer.from(tmx(''), 'utf16le'), /Save the file with the encoding UTF-8/],
])('a faulty map is explained: %#', (map, message) => {
  expect(() => read(map, { 'loop.tx': '<template><object template="loop.tx"/></template>' })).toThrow(message);
});

test('a tile that no tileset has, and a blend mode, are warned of', () => {
  const { warnings } = read(tmx(tilesetElement() + layerElement([1, 1, 99, 99], 2, 'mode="add"')));
  expect(warnings).toEqual([
    expect.stringContaining('Mode to Normal'),
    expect.stringContaining('tile 99, used at cell (0, 1)'),
  ]);
});

test('far-flung chunks load, and only a collision map of them is refused', () => {
  const chunks = [-9e7, 9e7].map((x) => ({ x, y: x, width: 1, height: 1, data: [1] }));
  const map = read(json({ infinite: true, layers: [{ type: 'tilelayer', chunks }] }));
  expect(cellsOf(map)).toEqual([
    [-9e7, -9e7, 1],
    [9e7, 9e7, 1],
  ]);
  expect(() => collisionMap(map)).toThrow('spread from cell (-90000000, -90000000)');
});
