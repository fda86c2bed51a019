import { clamp, type Point } from 'tamaya';
import { EMPTY, OBJECTS, ROWS, START } from '../../../games/cavern/stage/stage.ts';
import type { Cells } from './cells.ts';

export type Material = '#' | '=' | '%';
export type ObjectCell = keyof typeof OBJECTS;

/** How terrain is painted. */
export interface Brush {
  material: Material;
  /** The width of the round brush and of the eraser, in cells. */
  size: number;
  /** Whether corners of rock are filled with slopes. */
  slopes: boolean;
}

const ROCK = '#';
/** The column of its section in which a start mark is written: under the ship's tail. */
const START_COLUMN = 2;

const isSolid = (cell: string): boolean => '#=%'.includes(cell);
const isSlope = (cell: string): boolean => '/\\7P'.includes(cell);
const isObject = (cell: string): cell is ObjectCell => Object.hasOwn(OBJECTS, cell);

/** The cells that an object covers. Its own is the bottom left one. */
const footprint = ({ x, y }: Point): Point[] =>
  [0, 1].flatMap((right) => [0, 1].map((up) => ({ x: x + right, y: y - up })));

function objectsOver(cells: Cells, { x, y }: Point): Point[] {
  return footprint({ x: x - 1, y: y + 1 }).filter((at) => at.x >= 0 && isObject(cells.get(at.x, at.y)));
}

function slopeFor(cells: Cells, x: number, y: number): string {
  const [left, right] = [cells.get(x - 1, y), cells.get(x + 1, y)];
  const [above, below] = [cells.get(x, y - 1), cells.get(x, y + 1)];
  if (isSolid(left) === isSolid(right) || isSolid(above) === isSolid(below)) return EMPTY;
  // Brick and panel are buildings, which keep their corners.
  if (![left, right].includes(ROCK) || ![above, below].includes(ROCK)) return EMPTY;
  if (objectsOver(cells, { x, y }).length > 0) return EMPTY;
  return isSolid(below) ? (isSolid(right) ? '/' : '\\') : isSolid(right) ? '7' : 'P';
}

/** Sets cells, takes away the objects that they bury, and picks the slopes beside them again. */
function lay(cells: Cells, places: readonly Point[], cell: string, { slopes }: Brush): void {
  for (const place of places) {
    for (const { x, y } of objectsOver(cells, place)) cells.set(x, y, EMPTY);
    cells.set(place.x, place.y, cell);
  }
  if (!slopes) return;
  for (const place of places) {
    for (const [x, y] of [
      [0, 0],
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ].map(([dx, dy]) => [place.x + dx!, place.y + dy!] as const)) {
      const present = cells.get(x, y);
      if (present === EMPTY || isSlope(present)) cells.set(x, y, slopeFor(cells, x, y));
    }
  }
}

/** The cells under a round brush. */
export function dab({ x, y }: Point, size: number): Point[] {
  const reach = (size - 1) / 2;
  return Array.from({ length: size * size }, (_, index) => ({
    x: (index % size) - reach,
    y: Math.floor(index / size) - reach,
  }))
    .filter((offset) => Math.hypot(offset.x, offset.y) <= reach + 0.3)
    .map((offset) => ({ x: x + offset.x, y: y + offset.y }));
}

/** Paints or, with `EMPTY`, erases under the round brush. */
export function paintDab(cells: Cells, at: Point, cell: string, brush: Brush): void {
  const places = dab(at, brush.size).filter(({ x, y }) => x >= 0 && x < cells.columns && y >= 0 && y < ROWS);
  lay(cells, places, cell, brush);
}

/** Moves the surface of the floor or of the roof to a cell. Whatever stood on the floor there moves with it. */
export function paintSurface(cells: Cells, { x, y }: Point, side: 'ground' | 'roof', brush: Brush): void {
  const column = Array.from({ length: ROWS }, (_, depth) => ({ x, y: side === 'roof' ? depth : ROWS - 1 - depth }));
  const wanted = column.findIndex((place) => place.y === y) + 1;
  let present = 0;
  while (present < ROWS && isSolid(cells.get(x, column[present]!.y))) present++;
  const touched = side === 'ground' ? column.slice(0, Math.max(wanted, present + 1)) : [];
  const riders = touched.flatMap((place) =>
    objectsOver(cells, place).map((at) => {
      const cell = cells.get(at.x, at.y) as ObjectCell;
      cells.set(at.x, at.y, EMPTY);
      return { at, cell };
    }),
  );
  lay(cells, column.slice(present, wanted), brush.material, brush);
  lay(cells, column.slice(wanted, present), EMPTY, brush);
  for (const { at, cell } of riders) placeObject(cells, at, cell);
}

/** Where an object comes to rest from a cell: it rises out of rock, or falls through air. */
export function restingPlace(cells: Cells, from: Point): Point | undefined {
  const x = clamp(from.x, 0, cells.columns - 2);
  const isBlocked = (y: number): boolean => footprint({ x, y }).some((at) => isSolid(cells.get(at.x, at.y)));
  const rows = Array.from({ length: ROWS }, (_, y) => y).filter((y) => !isBlocked(y));
  let y = rows.findLast((row) => row <= from.y) ?? rows[0];
  if (y === undefined) return undefined;
  while (!isBlocked(y + 1)) y++;
  return { x, y };
}

/** Stands an object on the ground near a cell, unless another is in the way. */
export function placeObject(cells: Cells, from: Point, cell: ObjectCell): void {
  const at = restingPlace(cells, from);
  if (!at || footprint(at).some((place) => objectsOver(cells, place).length > 0)) return;
  for (const { x, y } of footprint(at)) cells.set(x, y, EMPTY);
  cells.set(at.x, at.y, cell);
}

/** Sets the height at which the ship appears in the section that holds a cell. */
export function placeStart(cells: Cells, { x, y }: Point): void {
  const [from, to] = cells.sectionAround(x);
  const column = Math.min(from + START_COLUMN, to - 1);
  if (cells.get(column, y) !== EMPTY) return;
  for (let at = from; at < to; at++) {
    for (let row = 0; row < ROWS; row++) if (cells.get(at, row) === START) cells.set(at, row, EMPTY);
  }
  cells.set(column, y, START);
}
