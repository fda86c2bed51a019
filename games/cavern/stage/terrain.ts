import { type Box, type Point, sweepTiles, type TileMap, tileAt } from 'tamaya';
import { FIELD_TOP, ROWS, type StageSection, TERRAIN, TILE } from './stage.ts';

/** The ground of a whole stage, in world pixels. Its last section repeats for ever. */
export interface Terrain {
  /** Has empty rows behind the top status strip, so that its y is the screen's. */
  map: TileMap;
  /** The first column of the last section, and how many it has. */
  repeatFrom: number;
  repeatColumns: number;
}

export const FIRST_ROW = FIELD_TOP / TILE;

/** More than anything's half-width plus one tick's movement, so that no sweep runs off the end of a repeat. */
const OVERLAP_COLUMNS = 12;

/** Joins the sections' maps end to end. */
export function buildTerrain(sections: readonly StageSection[]): Terrain {
  const last = sections.at(-1)!;
  const repeatColumns = last.rows[0]!.length;
  const length = sections.reduce((sum, { rows }) => sum + rows[0]!.length, 0);
  const columns = length + 2 * OVERLAP_COLUMNS;
  const tileNumbers = new Uint8Array(128);
  for (const [number, { cell }] of TERRAIN.entries()) tileNumbers[cell.charCodeAt(0)] = number;
  const cells = new Uint8Array(columns * (FIRST_ROW + ROWS));
  for (let row = 0; row < ROWS; row++) {
    const text = sections
      .map(({ rows }) => rows[row])
      .join('')
      .padEnd(columns, last.rows[row]);
    const start = (FIRST_ROW + row) * columns;
    for (let column = 0; column < columns; column++) cells[start + column] = tileNumbers[text.charCodeAt(column)]!;
  }
  const shapes = TERRAIN.map(({ shape }) => shape);
  const map = { columns, rows: FIRST_ROW + ROWS, tileWidth: TILE, tileHeight: TILE, cells, shapes };
  return { map, repeatFrom: length - repeatColumns, repeatColumns };
}

/** How many columns to go back to find the same ground in the map. */
function repeatedColumns({ repeatFrom, repeatColumns }: Terrain, column: number): number {
  const beyond = column - repeatFrom - OVERLAP_COLUMNS;
  return beyond < repeatColumns ? 0 : Math.floor(beyond / repeatColumns) * repeatColumns;
}

/** The tile number at any column of the world. Rows count from the top of the screen. */
export function terrainAt(terrain: Terrain, column: number, row: number): number {
  return tileAt(terrain.map, column - repeatedColumns(terrain, column), row);
}

/** Like `sweepTiles`, anywhere in the world, for a box that is placed relative to `at`. */
export function sweepTerrain(terrain: Terrain, at: Point, part: Box, move?: Point): number {
  const x = at.x + part.x - repeatedColumns(terrain, at.x / TILE) * TILE;
  return sweepTiles(terrain.map, { x, y: at.y + part.y, width: part.width, height: part.height }, move);
}

/** The height of the middle of the tallest opening at x. */
export function middleOfOpening(terrain: Terrain, x: number): number {
  const column = Math.floor(x / TILE);
  let tallest = 0;
  let end = FIRST_ROW + ROWS / 2;
  for (let row = FIRST_ROW, open = 0; row < FIRST_ROW + ROWS; row++) {
    open = terrainAt(terrain, column, row) === 0 ? open + 1 : 0;
    if (open > tallest) {
      tallest = open;
      end = row + 1;
    }
  }
  return (end - tallest / 2) * TILE;
}
