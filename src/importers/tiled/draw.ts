import { posed } from '../../gfx/bitmap.ts';
import { fade, type Pixel } from '../../gfx/colour.ts';
import type { Gfx } from '../../gfx/gfx.ts';
import { frameAt } from '../../gfx/sprite.ts';
import type { Point } from '../../sim/maths.ts';
import type { ImageLayer, ObjectLayer, TiledLayer, TiledMap, TileLayer } from './model.ts';
import { layersNamed } from './select.ts';

function drawCells(gfx: Gfx, map: TiledMap, { cells, overhang }: TileLayer, corner: Point, tint: Pixel): void {
  const { tileWidth, tileHeight, tiles, renderOrder } = map;
  const { bounds } = cells;
  const left = Math.max(bounds.left, Math.floor((-corner.x - overhang) / tileWidth));
  const right = Math.min(bounds.right, Math.ceil((gfx.width - corner.x + overhang) / tileWidth));
  const top = Math.max(bounds.top, Math.floor((-corner.y - overhang) / tileHeight));
  const bottom = Math.min(bounds.bottom, Math.ceil((gfx.height - corner.y + overhang) / tileHeight));
  const [leftwards, upwards] = [renderOrder.startsWith('left'), renderOrder.endsWith('up')];
  for (let down = 0; down < bottom - top; down++) {
    const row = upwards ? bottom - 1 - down : top + down;
    for (let across = 0; across < right - left; across++) {
      const column = leftwards ? right - 1 - across : left + across;
      const tile = tiles[cells.at(column, row)];
      if (!tile?.sprite) continue;
      const bitmap = tile.sprite.frames[frameAt(tile.sprite, gfx.time)]!;
      const x = corner.x + column * tileWidth + tile.offset.x;
      gfx.list.bitmap(bitmap, x, corner.y + (row + 1) * tileHeight - bitmap.height + tile.offset.y, tint);
    }
  }
}

function drawImage(gfx: Gfx, { sprite, repeatX, repeatY }: ImageLayer, corner: Point, tint: Pixel): void {
  if (!sprite) return;
  const { width, height } = sprite;
  const [left, right] = repeatX ? [(corner.x % width) - width, gfx.width] : [corner.x, corner.x + 1];
  const [top, bottom] = repeatY ? [(corner.y % height) - height, gfx.height] : [corner.y, corner.y + 1];
  for (let y = top; y < Math.min(bottom, gfx.height); y += height) {
    for (let x = left; x < Math.min(right, gfx.width); x += width) gfx.list.bitmap(sprite.frames[0]!, x, y, tint);
  }
}

function drawObjects(gfx: Gfx, { drawn }: ObjectLayer, shift: Point, tint: Pixel): void {
  for (const object of drawn) {
    const sprite = object.sprite!;
    const [x, y, reach] = [object.x + shift.x, object.y + shift.y, sprite.width + sprite.height];
    if (x < -reach || y < -reach || x > gfx.width + reach || y > gfx.height + reach) continue;
    const bitmap = posed(sprite.frames[frameAt(sprite, gfx.time)]!, object);
    gfx.list.bitmap(
      bitmap,
      Math.round(x - bitmap.width / 2),
      Math.round(y - bitmap.height / 2),
      fade(tint, object.alpha),
    );
  }
}

/** `shift` is where the map's (0, 0) is on the screen. */
export function drawLayer(gfx: Gfx, map: TiledMap, layer: TiledLayer, shift: Point): void {
  if (!layer.visible) return;
  const tint = layer.tint.reduce((pixel, share, channel) => pixel | (Math.round(share * 255) << (8 * channel)), 0);
  const corner = { x: Math.round(shift.x + layer.offset.x), y: Math.round(shift.y + layer.offset.y) };
  if (layer.kind === 'tiles') drawCells(gfx, map, layer, corner, tint);
  else if (layer.kind === 'image') drawImage(gfx, layer, corner, tint);
  else drawObjects(gfx, layer, shift, tint);
}

/**
 * Draws what the camera sees of the layers or groups of these names. With no name it draws every tile and image layer,
 * but no objects, since a game usually brings those to life itself. Hidden layers stay hidden.
 */
export function drawTiled(gfx: Gfx, map: TiledMap, ...names: string[]): void {
  const layers =
    names.length > 0 ? layersNamed(map, map.layers, names) : map.layers.filter(({ kind }) => kind !== 'objects');
  const { offset } = gfx;
  // As in Tiled, all layers line up when the parallax origin is in the middle of the screen.
  const awayX = gfx.width / 2 - offset.x - map.parallaxOrigin.x;
  const awayY = gfx.height / 2 - offset.y - map.parallaxOrigin.y;
  for (const layer of layers) {
    const { x, y } = layer.parallax;
    drawLayer(gfx, map, layer, { x: offset.x + awayX * (1 - x), y: offset.y + awayY * (1 - y) });
  }
}
