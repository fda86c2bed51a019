import type { TileMap } from '../kit/tile-map.ts';
import type { Point } from '../sim/maths.ts';
import type { Gfx } from './gfx.ts';
import { frameAt, type Sprite } from './sprite.ts';

const ORIGIN = { x: 0, y: 0 };

/**
 * Draws the cells of a map that are on screen, with the map's top-left corner at `corner`. `tiles` holds the sprite
 * of each tile number, which sits on the bottom left of its cell; a number with none is not drawn.
 */
export function drawTiles(
  gfx: Gfx,
  map: TileMap,
  tiles: readonly (Sprite | undefined)[],
  corner: Point = map.corner ?? ORIGIN,
): void {
  const { tileWidth, tileHeight } = map;
  const left = Math.round(corner.x) + gfx.offset.x;
  const top = Math.round(corner.y) + gfx.offset.y;
  const firstColumn = Math.max(0, Math.floor(-left / tileWidth));
  const endColumn = Math.min(map.columns, Math.ceil((gfx.width - left) / tileWidth));
  const endRow = Math.min(map.rows, Math.ceil((gfx.height - top) / tileHeight));
  for (let row = Math.max(0, Math.floor(-top / tileHeight)); row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      const tile = tiles[map.cells[row * map.columns + column]!];
      if (!tile) continue;
      const bitmap = tile.frames[frameAt(tile, gfx.time)]!;
      gfx.list.bitmap(bitmap, left + column * tileWidth, top + (row + 1) * tileHeight - bitmap.height);
    }
  }
}
