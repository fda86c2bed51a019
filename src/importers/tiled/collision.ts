import type { TileMap } from '../../kit/tile-map.ts';
import { FileError } from '../../text/file-error.ts';
import { quote } from '../document/entry.ts';
import type { TiledMap, TileLayer } from './model.ts';
import { layersNamed } from './select.ts';

const MAX_CELLS = 40_000_000;

/** How many cells a layer lies from the grid of `base`. */
function shiftFrom(base: TileLayer, layer: TileLayer, map: TiledMap): { layer: TileLayer; x: number; y: number } {
  const fault = (reason: string): FileError => new FileError(layer.place(), `The layer ${quote(layer.name)} ${reason}`);
  if (layer.parallax.x !== 1 || layer.parallax.y !== 1) {
    throw fault(
      'moves with the camera, so nothing can collide with it. Set its Parallax Factor to 1, or leave it out.',
    );
  }
  const [x, y] = [(layer.offset.x - base.offset.x) / map.tileWidth, (layer.offset.y - base.offset.y) / map.tileHeight];
  if (Number.isInteger(x) && Number.isInteger(y)) return { layer, x, y };
  throw fault(`is off the grid of ${quote(base.name)}. Give both the same Offset, or make a collision map for each.`);
}

/**
 * A `TileMap` for `sweepTiles`, from the tile layers or groups of these names, hidden or not. With no name it takes
 * every tile layer. Its tile numbers index `map.tiles`.
 */
export function collisionMap(map: TiledMap, ...names: string[]): TileMap {
  const all = map.layers.filter((layer) => layer.kind === 'tiles');
  const layers = (names.length > 0 ? layersNamed(map, all, names) : all).filter(
    ({ cells }) => cells.bounds.left < Infinity,
  );
  const shifted = layers.map((layer) => shiftFrom(layers[0]!, layer, map));
  const { tileWidth, tileHeight } = map;
  let [left, top, right, bottom] = map.infinite ? [0, 0, 0, 0] : [0, 0, map.columns, map.rows];
  for (const { layer, x, y } of shifted) {
    const { bounds } = layer.cells;
    [left, top] = [Math.min(left, bounds.left + x), Math.min(top, bounds.top + y)];
    [right, bottom] = [Math.max(right, bounds.right + x), Math.max(bottom, bounds.bottom + y)];
  }
  const [columns, rows] = [right - left, bottom - top];
  if (columns * rows > MAX_CELLS) {
    const span = `The tiles spread from cell (${left}, ${top}) to (${right - 1}, ${bottom - 1})`;
    throw new FileError({ file: map.file }, `${span}, over the limit of 40 million cells. Erase the stray ones.`);
  }
  const shapes = map.tiles.map((tile) => tile?.shape ?? 'empty');
  const cells = new Uint32Array(columns * rows);
  // Where layers overlap, a tile must not open up what a lower one closes.
  const filled = (tile: number): number => (shapes[tile] === 'solid' ? 2 : shapes[tile] === 'empty' ? 0 : 1);
  for (const { layer, x, y } of shifted) {
    layer.cells.each((column, row, tile) => {
      const at = (row + y - top) * columns + column + x - left;
      if (cells[at] === 0 || filled(tile) >= filled(cells[at]!)) cells[at] = tile;
    });
  }
  const offset = layers[0]?.offset ?? { x: 0, y: 0 };
  const corner = { x: left * tileWidth + offset.x, y: top * tileHeight + offset.y };
  return { columns, rows, tileWidth, tileHeight, cells, shapes, corner };
}
