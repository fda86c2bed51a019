import type { Point } from '../sim/maths.ts';
import { halfHeight, halfWidth, margin, type Shape } from './shapes.ts';
import { enters, firstMoment, intoBox, intoRoundedBox, leaves, STILL } from './sweep.ts';

/** The part of a tile that is solid. A slope is named for the corner that its triangle fills. */
export type TileShape = 'empty' | 'solid' | 'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight';

/** A grid of tiles. Everything outside it is empty. */
export interface TileMap {
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
  /** Tile numbers, row by row. 0 is no tile. */
  cells: ArrayLike<number>;
  /** The shape of each tile number. A number with no entry is empty. */
  shapes: readonly TileShape[];
  /** Where its top-left corner is. (0, 0) unless given. */
  corner?: Point;
}

/** The tile number in a cell, or 0 outside the map. */
export function tileAt(map: TileMap, column: number, row: number): number {
  return column < 0 || row < 0 || column >= map.columns || row >= map.rows ? 0 : map.cells[row * map.columns + column]!;
}

/** The tile is centred on the origin with half-sizes w and h, and is solid at its bottom right. */
function intoSlope(x: number, y: number, dx: number, dy: number, w: number, h: number, shape: Shape): number {
  const reachX = w + halfWidth(shape);
  const reachY = h + halfHeight(shape);
  // Depth below the diagonal, scaled by the diagonal's half-length. The solid corner is at depth 2wh.
  const depth = x * h + y * w;
  const sinking = dx * h + dy * w;
  const reachDepth = w * h + halfWidth(shape) * h + halfHeight(shape) * w;
  const core = firstMoment(
    Math.max(enters(x, dx, reachX), enters(y, dy, reachY), enters(depth - w * h, sinking, reachDepth)),
    Math.min(leaves(x, dx, reachX), leaves(y, dy, reachY), leaves(depth - w * h, sinking, reachDepth)),
  );
  const radius = margin(shape);
  if (radius === 0) return core;
  const halfDiagonal = Math.sqrt(w * w + h * h);
  return Math.min(
    core,
    intoRoundedBox(x - w, y, dx, dy, 0, h, radius),
    intoRoundedBox(x, y - h, dx, dy, w, 0, radius),
    intoBox(x * w - y * h, depth, dx * w - dy * h, sinking, w * w + h * h, radius * halfDiagonal),
  );
}

/**
 * How far through `move` a shape gets before it touches a tile: from 0 up to 1, or Infinity for a miss. With no
 * `move`, 0 means that it touches one now. Only the cells around the path are read.
 */
export function sweepTiles(map: TileMap, shape: Shape, move: Point = STILL): number {
  if (map.corner) shape = { ...shape, x: shape.x - map.corner.x, y: shape.y - map.corner.y };
  const { tileWidth, tileHeight } = map;
  const reachX = halfWidth(shape) + margin(shape);
  const reachY = halfHeight(shape) + margin(shape);
  const left = Math.max(0, Math.floor((shape.x + Math.min(move.x, 0) - reachX) / tileWidth));
  const right = Math.min(map.columns - 1, Math.floor((shape.x + Math.max(move.x, 0) + reachX) / tileWidth));
  const top = Math.max(0, Math.floor((shape.y + Math.min(move.y, 0) - reachY) / tileHeight));
  const bottom = Math.min(map.rows - 1, Math.floor((shape.y + Math.max(move.y, 0) + reachY) / tileHeight));
  const w = tileWidth / 2;
  const h = tileHeight / 2;
  let first = Infinity;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const tile = map.shapes[map.cells[row * map.columns + column]!] ?? 'empty';
      if (tile === 'empty') continue;
      // Every slope is a mirror image of the one that `intoSlope` knows.
      const mirrorX = tile === 'topLeft' || tile === 'bottomLeft' ? -1 : 1;
      const mirrorY = tile === 'topLeft' || tile === 'topRight' ? -1 : 1;
      const x = (shape.x - column * tileWidth - w) * mirrorX;
      const y = (shape.y - row * tileHeight - h) * mirrorY;
      const time =
        tile === 'solid'
          ? intoRoundedBox(x, y, move.x, move.y, w + halfWidth(shape), h + halfHeight(shape), margin(shape))
          : intoSlope(x, y, move.x * mirrorX, move.y * mirrorY, w, h, shape);
      if (time < first) first = time;
    }
  }
  return first;
}
