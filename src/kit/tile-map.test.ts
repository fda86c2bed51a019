import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweepTiles } from './tile-map.ts';

const shapes = ['empty', 'solid', 'topLeft', 'topRight', 'bottomLeft', 'bottomRight'];
const oneTile = (shape) => ({
  columns: 1,
  rows: 1,
  tileWidth: 8,
  tileHeight: 8,
  cells: [shapes.indexOf(shape)],
  shapes,
});

const FILLS = {
  solid: () => true,
  topLeft: (x, y) => x + y <= 8,
  topRight: (x, y) => y <= x,
  bottomLeft: (x, y) => y >= x,
  bottomRight: (x, y) => x + y >= 8,
};

/** Whether a shape, grown by `slack`, covers any of a fine grid of points in the tile's filled part. */
function coversFill(tile, shape, slack) {
  for (let x = 0; x <= 8; x += 0.25) {
    for (let y = 0; y <= 8; y += 0.25) {
      const [dx, dy] = [Math.abs(x - shape.x), Math.abs(y - shape.y)];
      const inside = shape.radius
        ? Math.hypot(dx, dy) < shape.radius + slack
        : dx < shape.width / 2 + slack && dy < shape.height / 2 + slack;
      if (inside && FILLS[tile](x, y)) return true;
    }
  }
  return false;
}

test('a moving shape stops where it meets the filled part of a tile, and nowhere else', () => {
  const between = (min, max) => fc.integer({ min: min * 7, max: max * 7 }).map((sevenths) => sevenths / 7);
  const place = { x: between(-12, 20), y: between(-12, 20) };
  const shape = fc.oneof(
    fc.record({ ...place, radius: between(1, 5) }),
    fc.record({ ...place, width: between(1, 10), height: between(1, 10) }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(FILLS)), shape, fc.record(place), (tile, from, to) => {
      const move = { x: to.x - from.x, y: to.y - from.y };
      const at = (time) => ({ ...from, x: from.x + move.x * time, y: from.y + move.y * time });
      const time = sweepTiles(oneTile(tile), from, move);
      for (let moment = 0; moment < Math.min(time, 1); moment += 1 / 16) {
        if (coversFill(tile, at(moment), -0.01)) return false;
      }
      return time === Infinity || coversFill(tile, at(time), 0.3);
    }),
    { numRuns: 1000 },
  );
});

test('a fast shot does not slip between two tiles that meet at a corner', () => {
  const map = { columns: 2, rows: 2, tileWidth: 8, tileHeight: 8, cells: [0, 1, 1, 0], shapes };
  expect(sweepTiles(map, { x: -20, y: -20, radius: 0.5 }, { x: 64, y: 64 })).toBeCloseTo(27.5 / 64);
});

test('only the cells around the path are read, however long the map', () => {
  let reads = 0;
  const cells = new Proxy([], { get: () => ++reads * 0 });
  const map = { columns: 1_000_000, rows: 26, tileWidth: 8, tileHeight: 8, cells, shapes };
  sweepTiles(map, { x: 4_000_004, y: 100, width: 32, height: 12 }, { x: 2, y: 0 });
  expect(reads).toBe(15);
});
