import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rasterise } from '../../game/picture.ts';
import { Gfx, sweepTiles } from '../../index.ts';
import {
  BLACK,
  BLUE,
  dataElement,
  GREEN,
  layerElement,
  pngOf,
  RED,
  TILES,
  tilesetElement,
  tmx,
} from '../fixtures/maps.ts';
import { collisionMap, drawTiled, readTiled } from '../index.ts';

const read = (body, attributes, tiles = TILES) => readTiled({ map: tmx(body, attributes), 'tiles.png': tiles }, 'map');

/** Draws a 32×32 screen, and returns a way to read its pixels by their positions in the map. */
function draw(map, { x = 0, y = 0, time = 0, names = [] } = {}) {
  const gfx = new Gfx(32, 32);
  gfx.clear();
  gfx.camera(x, y);
  gfx.time = time;
  drawTiled(gfx, map, ...names);
  const { pixels } = rasterise(gfx);
  return Object.assign((column, row) => pixels[(row - y) * 32 + column - x], { items: gfx.list.count });
}

test('flipped tiles collide as they are drawn, at any position and offset', () => {
  const gid = fc.tuple(fc.nat(8), fc.nat(7)).map(([id, flips]) => id + flips * 2 ** 29);
  const near = fc.integer({ min: -40, max: 40 });
  const check = (gids, column, row, offset) => {
    const chunk = `<chunk x="${column}" y="${row}" width="3" height="3">${gids}</chunk>`;
    const map = read(`${tilesetElement()}<layer offsetx="${offset}">${dataElement(chunk, 'csv')}</layer>`, {
      infinite: 1,
    });
    const [left, top] = [8 * column + offset, 8 * row];
    const [pixelAt, walls] = [draw(map, { x: left - 4, y: top - 4 }), collisionMap(map)];
    const wrong = [];
    for (let y = -4; y < 28; y++) {
      for (let x = -4; x < 28; x++) {
        const touches = sweepTiles(walls, { x: left + x + 0.5, y: top + y + 0.5, radius: 0.1 }) === 0;
        if (touches !== (pixelAt(left + x, top + y) !== BLACK)) wrong.push([x, y]);
      }
    }
    expect(wrong).toEqual([]);
  };
  fc.assert(fc.property(fc.array(gid, { minLength: 9, maxLength: 9 }), near, near, near, check), { numRuns: 60 });
});

test.each([0, 1, 2, 3, 4, 5, 6, 7])('flip bits %i swap x with y first, and then mirror', (flips) => {
  const dot = pngOf(8, 8, (x, y) => (x === 1 && y === 2 ? RED : 0));
  const [x, y] = flips & 1 ? [2, 1] : [1, 2];
  const pixelAt = draw(read(tilesetElement() + layerElement([1 + flips * 2 ** 29], 1), {}, dot));
  expect(pixelAt(flips & 4 ? 7 - x : x, flips & 2 ? 7 - y : y)).toBe(RED);
});

test("a tile's property, class or outline overrides its picture's shape", () => {
  const tiles = `<tile id="0" class="Top Right"/><tile id="7" type="solid"/>
    <tile id="1" type="solid"><properties><property name="collision" value="empty"/></properties></tile>
    <tile id="2"><objectgroup><object y="8"><polygon points="0,0 8,0 0,-8"/></object></objectgroup></tile>`;
  const { cells, shapes } = collisionMap(read(tilesetElement(tiles) + layerElement([1, 2, 3, 8], 2)));
  expect([...cells].map((tile) => shapes[tile])).toEqual(['topRight', 'empty', 'bottomLeft', 'solid']);
});

test('a collision map takes the layers named, and refuses those that could not match the picture', () => {
  const layers = ['name="a"', 'name="b" visible="0"', 'name="c" offsetx="3"', 'name="d" parallaxx="2"'];
  const map = read(
    tilesetElement() + layers.map((attributes, at) => layerElement([at ? 4 : 1, at ? 4 : 0], 2, attributes)).join(''),
  );
  const { cells, shapes } = collisionMap(map, 'a', 'b');
  expect([shapes[cells[0]], shapes[cells[1]]]).toEqual(['solid', 'topLeft']);
  expect(() => collisionMap(map, 'a', 'c')).toThrow('same Offset');
  expect(() => collisionMap(map, 'd')).toThrow('Parallax Factor');
  expect(() => collisionMap(map, 'walls')).toThrow('Unknown layer "walls". Use one of: a, b, c, d.');
});

test('groups pass on their offset, opacity and visibility', () => {
  const inner = `<group offsety="8">${layerElement([1], 1, 'offsetx="8" opacity="0.5"')}</group>`;
  const hidden = `<group visible="0">${layerElement([2], 1)}</group>`;
  const pixelAt = draw(read(`${tilesetElement()}<group offsetx="8" opacity="0.5">${inner}</group>${hidden}`));
  expect([pixelAt(0, 0), pixelAt(15, 8), pixelAt(16, 8)]).toEqual([BLACK, BLACK, BLACK | 64]);
});

test('a tile animates by the time, and parallax slows a layer about the middle of the screen', () => {
  const frames = '<frame tileid="1" duration="100"/><frame tileid="2" duration="50"/>';
  const map = read(
    tilesetElement(`<tile id="0"><animation>${frames}</animation></tile>`) + layerElement([1], 1, 'parallaxx="0.5"'),
  );
  expect([5, 6, 9].map((time) => draw(map, { x: -16, time })(0, 0))).toEqual([GREEN, BLUE, GREEN]);
  expect([7, 8].map((x) => draw(map)(x, 0))).toEqual([BLACK, GREEN]);
});

test('a large tile of an image collection shows even when its own cell is off the screen', () => {
  const collection =
    '<tileset tilewidth="8" tileheight="8"><tile id="5" x="8" width="16"><image source="tiles.png"/></tile></tileset>';
  expect(draw(read(collection + layerElement([6], 1)), { x: 12 })(12, 0)).toBe(BLUE);
});

test('image layers repeat, and objects are drawn only when their layer is named', () => {
  const image = '<imagelayer repeatx="1"><image source="tiles.png" trans="00ff00"/></imagelayer>';
  const map = read(
    `${tilesetElement()}${image}<objectgroup name="Props"><object gid="3" y="30" width="20" height="10"/></objectgroup>`,
  );
  expect([-128, -120].map((x) => draw(map, { x })(x, 0))).toEqual([RED, BLACK]);
  expect([draw(map)(19, 20), draw(map, { names: ['Props'] })(19, 20)]).toEqual([BLACK, BLUE]);
});

test('only the cells on screen are read', () => {
  const map = read(tilesetElement() + layerElement(Array(200 * 200).fill(1), 200));
  const { cells } = map.layers[0];
  const at = cells.at.bind(cells);
  let reads = 0;
  cells.at = (column, row) => ++reads && at(column, row);
  expect([draw(map, { x: 804, y: 804 }).items, reads]).toEqual([25, 25]);
});
