import { OBJECTS, START, TERRAIN } from '../../../games/cavern/stage/stage.ts';
import { quote } from '../../importers/document/entry.ts';
import type { TiledMap, TiledObject, TiledTile, TileLayer } from '../../importers/tiled/model.ts';
import { unknownName } from '../../sim/unknown-name.ts';
import { foldWord } from '../../text/as-typed.ts';
import { FileError } from '../../text/file-error.ts';

/** A character of a Cavern map, and the tile or object that put it there. */
export interface Mark {
  column: number;
  row: number;
  cell: string;
  isTerrain: boolean;
  fault(reason: string): FileError;
}

export const SECTION = 'section';
const GROUND = new Map(Object.entries({ rock: '#', brick: '=', panel: '%' }));
const THINGS = new Map([
  ...Object.entries(OBJECTS).map(([cell, kind]): [string, string] => [kind, cell]),
  ['start', START],
]);
/** In cells. A point that is snapped to the grid, or nearly, means the cell above it and to its right. */
const POINT_SLACK = 0.25;

export function objectFault(object: TiledObject, reason: string): FileError {
  return new FileError(object.place(), `Object ${object.id}${object.name && ` (${quote(object.name)})`}: ${reason}`);
}

/** The cell at an object's bottom left. */
export function cellOf({ x, y, width, height }: TiledObject, map: TiledMap): { column: number; row: number } {
  return {
    column: Math.floor((x - width / 2) / map.tileWidth + (width ? 0.5 : POINT_SLACK)),
    row: Math.floor((y + height / 2) / map.tileHeight - (height ? 0.5 : POINT_SLACK)),
  };
}

function terrainCell(name: string, { shape }: TiledTile): string | undefined {
  const slope = TERRAIN.find((kind) => kind.shape === shape && shape !== 'solid' && shape !== 'empty');
  return GROUND.has(name) ? (slope?.cell ?? GROUND.get(name)) : undefined;
}

function markTiles(map: TiledMap, layer: TileLayer, mark: (mark: Mark) => void): void {
  const [shiftX, shiftY] = [Math.round(layer.offset.x / map.tileWidth), Math.round(layer.offset.y / map.tileHeight)];
  layer.cells.each((x, y, number) => {
    const tile = map.tiles[number]!;
    const fault = (reason: string): FileError =>
      new FileError(layer.place(), `Cell (${x}, ${y}) of the layer ${quote(layer.name)}: ${reason}`);
    if (!tile.sprite) throw fault('No tileset has this tile. Paint over it.');
    const name = foldWord(tile.class || (GROUND.has(foldWord(layer.class)) ? layer.class : ''));
    if (!name) return;
    const cell = terrainCell(name, tile) ?? THINGS.get(name);
    if (!cell) throw fault(`${unknownName('class', tile.class, [...GROUND.keys(), ...THINGS.keys()])} Or clear it.`);
    mark({ column: x + shiftX, row: y + shiftY, cell, isTerrain: GROUND.has(name), fault });
  });
}

/** Passes on what every tile and object with a class stands for, sections apart. */
export function eachMark(map: TiledMap, mark: (mark: Mark) => void): void {
  for (const layer of map.layers) if (layer.kind === 'tiles') markTiles(map, layer, mark);
  for (const object of map.objects) {
    const name = foldWord(object.class);
    if (!name || name === SECTION) continue;
    const fault = (reason: string): FileError => objectFault(object, reason);
    const cell = THINGS.get(name);
    if (!cell) throw fault(`${unknownName('class', object.class, [...THINGS.keys(), SECTION])} Or clear it.`);
    mark({ ...cellOf(object, map), cell, isTerrain: false, fault });
  }
}
