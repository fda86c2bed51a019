import type { Point } from 'tamaya';
import { cellsBetween } from '../bench/strokes.ts';
import { CLEAR, type Grid } from './sheet.ts';

/** A frame at its full width. A mirrored sprite types only its left half. */
export const unfolded = (grid: Grid, width: number): Grid =>
  grid.map((row) => Array.from({ length: width }, (_, x) => row[x] ?? row[width - 1 - x]!));

/** The pixels of one colour that touch a pixel side to side. */
export function region(grid: Grid, from: Point): Point[] {
  const left = grid.map((row): (string | undefined)[] => [...row]);
  const ink = left[from.y]?.[from.x];
  const found: Point[] = [];
  const visit = (x: number, y: number): void => {
    if (ink === undefined || left[y]?.[x] !== ink) return;
    left[y][x] = undefined;
    found.push({ x, y });
  };
  visit(from.x, from.y);
  for (const { x, y } of found) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return found;
}

/** The edge of the rectangle with these opposite corners. */
export function boxBetween(a: Point, b: Point): Point[] {
  return [
    { x: a.x, y: b.y },
    { x: b.x, y: a.y },
  ].flatMap((corner) => [...cellsBetween(a, corner), ...cellsBetween(corner, b)]);
}

/** A copy of a typed frame with some pixels inked. `width` is the sprite's, and pixels outside it are passed over. */
export function inked(grid: Grid, width: number, pixels: readonly Point[], ink: string, mirror: boolean): Grid {
  const rows = grid.map((row) => [...row]);
  for (const { x, y } of pixels) {
    const row = rows[y];
    if (!row || x < 0 || x >= width) continue;
    for (const column of mirror || row.length < width ? [x, width - 1 - x] : [x])
      if (column < row.length) row[column] = ink;
  }
  return rows;
}

/** A frame cropped or padded on its right and bottom, after moving by an offset. */
export const reframed = (grid: Grid, width: number, height: number, by: Point): Grid =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => grid[y - by.y]?.[x - by.x] ?? CLEAR),
  );
