import { blank, paste, stretch } from '../../gfx/areas.ts';
import type { Bitmap } from '../../gfx/bitmap.ts';
import { Gfx } from '../../gfx/gfx.ts';
import { SoftwareRenderer } from '../../gfx/software.ts';
import { drawLayer } from '../../importers/tiled/draw.ts';
import type { TiledMap, TiledObject } from '../../importers/tiled/model.ts';
import type { Film } from '../../replay/film.ts';
import { cos, type Point, sin } from '../../sim/maths.ts';
import { FileError } from '../../text/file-error.ts';
import { BACKDROP } from './backdrop.ts';
import { loopOf } from './loop.ts';

/** A larger map is shrunk by a power of two. */
const MAX_PICTURE_PIXELS = 4096 * 4096;
const MAX_MAP_PIXELS = 2 ** 32;
/** The map is drawn in squares, as positions in a draw list have 16 bits. */
const PIECE = 512;
const USUAL_FILM_TICKS = 600;
const INK = 'yellow';
const ELLIPSE_CORNERS = 32;
const POINT_RADIUS = 2;

interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The line around an object, which ends where it starts unless it is a polyline. */
function outline(object: TiledObject): readonly Point[] {
  const { kind, points, x, y, angle } = object;
  if (points?.length) return kind === 'polygon' ? [...points, points[0]!] : points;
  const [w, h] = [object.width / 2 || POINT_RADIUS, object.height / 2 || POINT_RADIUS];
  const steps = kind === 'ellipse' ? ELLIPSE_CORNERS : 4;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const turn = 45 + (step * 360) / steps;
    const reach = (part: number): number => (kind === 'ellipse' ? part : Math.sign(part));
    const [u, v] = [reach(cos(turn)), reach(sin(turn))];
    return { x: x + u * w * cos(angle) - v * h * sin(angle), y: y + u * w * sin(angle) + v * h * cos(angle) };
  });
}

/** A finite map's own rectangle, or one around all that an infinite map holds. */
function extentOf({ infinite, columns, rows, tileWidth, tileHeight, layers, objects }: TiledMap): Extent {
  const corners: Point[] = infinite ? objects.flatMap(outline) : [];
  for (const layer of infinite ? layers : []) {
    const { x, y } = layer.offset;
    if (layer.kind === 'image' && layer.sprite)
      corners.push({ x, y }, { x: x + layer.sprite.width, y: y + layer.sprite.height });
    if (layer.kind !== 'tiles' || layer.cells.bounds.left === Infinity) continue;
    const { left, top, right, bottom } = layer.cells.bounds;
    corners.push(
      { x: x + left * tileWidth, y: y + top * tileHeight },
      { x: x + right * tileWidth, y: y + bottom * tileHeight },
    );
  }
  if (corners.length === 0) corners.push({ x: 0, y: 0 }, { x: columns * tileWidth, y: rows * tileHeight });
  return corners.reduce<Extent>(
    ({ left, top, right, bottom }, { x, y }) => ({
      left: Math.min(left, Math.floor(x)),
      top: Math.min(top, Math.floor(y)),
      right: Math.max(right, Math.ceil(x)),
      bottom: Math.max(bottom, Math.ceil(y)),
    }),
    { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity },
  );
}

function drawMark(gfx: Gfx, object: TiledObject, line: readonly Point[], shrink: number): void {
  for (let end = 1; end < line.length; end++) gfx.line(line[end - 1]!, line[end]!, INK, shrink);
  const label = (object.text ?? (object.name || object.class)).slice(0, 200);
  const corner = { x: object.x - object.width / 2 + 3, y: object.y - object.height / 2 + 3 };
  gfx.text(label, corner, { colour: INK, shadow: 'black' });
}

/** The whole map with no parallax, as Tiled exports it. Objects with no picture are outlined and named. */
export function pictureOfMap(map: TiledMap, tick = 0): Bitmap {
  const { left, top, right, bottom } = extentOf(map);
  const [width, height] = [right - left || 1, bottom - top || 1];
  if (Math.max(width, PIECE) * Math.max(height, PIECE) > MAX_MAP_PIXELS) {
    const reason = `The map spreads over ${width}×${height} pixels, and 4 billion is the most that can be drawn.`;
    throw new FileError({ file: map.file }, `${reason} Look for stray tiles or objects.`);
  }
  let shrink = 1;
  while (width * height > MAX_PICTURE_PIXELS * shrink * shrink) shrink *= 2;
  const picture = blank(Math.ceil(width / shrink), Math.ceil(height / shrink));
  const marks = map.layers
    .flatMap((layer) => (layer.kind === 'objects' && layer.visible ? layer.objects : []))
    .filter(({ visible, sprite }) => visible && !sprite)
    .map((object) => ({ object, line: outline(object) }));
  const gfx = new Gfx(PIECE, PIECE);
  const renderer = new SoftwareRenderer(PIECE, PIECE);
  const side = PIECE / shrink;
  gfx.time = tick;
  for (let y = 0; y < height; y += PIECE) {
    for (let x = 0; x < width; x += PIECE) {
      gfx.clear(map.background ?? BACKDROP);
      gfx.camera(left + x, top + y);
      for (const layer of map.layers) drawLayer(gfx, map, layer, gfx.offset);
      for (const { object, line } of marks) {
        const reach = PIECE + object.width + object.height;
        const isNear = Math.abs(object.x - left - x) < PIECE + reach && Math.abs(object.y - top - y) < reach;
        if (isNear) drawMark(gfx, object, line, shrink);
      }
      renderer.render(gfx.list);
      paste(picture, stretch(renderer, side, side), { x: 0, y: 0, w: side, h: side }, x / shrink, y / shrink);
    }
  }
  return picture;
}

/** Plays for as long as the slowest animated tile takes to loop. */
export function mapFilm(map: TiledMap): Film {
  const animated = map.tiles.flatMap((tile) => tile?.sprite ?? []).filter(({ ticks }) => ticks.length > 1);
  return { ...loopOf(animated, (tick) => pictureOfMap(map, tick)), usualTicks: USUAL_FILM_TICKS };
}
