import * as v from 'valibot';
import type { Bitmap } from '../../gfx/bitmap.ts';
import type { TileShape } from '../../kit/tile-map.ts';
import { foldWord } from '../../text/as-typed.ts';
import type { Entry } from '../document/entry.ts';
import { distance, readClass, readProperties } from './properties.ts';

export const FLIP_X = 1 << 31;
export const FLIP_Y = 1 << 30;
/** Swaps x with y, before the other two. */
export const FLIP_DIAGONAL = 1 << 29;

/** The first bit of an index says "right" and the second "bottom". */
const SLOPES = ['topLeft', 'topRight', 'bottomLeft', 'bottomRight'] as const;
const SHAPES: readonly TileShape[] = ['empty', 'solid', ...SLOPES];
/** A slope's picture may be this rough, as a share of the tile, for grass or crumbling edges. */
const MAX_STRAY_SHARE = 1 / 8;
export const POINT = v.object({ x: distance, y: distance });

const slope = (right: boolean, bottom: boolean): TileShape => SLOPES[Number(right) + 2 * Number(bottom)]!;

export function flipShape(shape: TileShape, gid: number): TileShape {
  const index = (SLOPES as readonly TileShape[]).indexOf(shape);
  if (index < 0) return shape;
  const [right, bottom] = gid & FLIP_DIAGONAL ? [index & 2, index & 1] : [index & 1, index & 2];
  return slope(!right !== !(gid & FLIP_X), !bottom !== !(gid & FLIP_Y));
}

function shapeOfPicture({ width, height, pixels }: Bitmap): TileShape {
  const strays = [0, 0, 0, 0];
  let filled = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const side = pixels[y * width + x]! >>> 24 ? 1 : -1;
      if (side > 0) filled++;
      // How far the pixel is towards the bottom right and the top right. Those on a diagonal suit either side.
      const across = (2 * x + 1 - width) * height;
      const down = (2 * y + 1 - height) * width;
      if (across + down !== 0) strays[(across + down) * side > 0 ? 0 : 3]!++;
      if (across - down !== 0) strays[(across - down) * side > 0 ? 2 : 1]!++;
    }
  }
  if (filled === 0) return 'empty';
  const fewest = Math.min(...strays);
  return filled < pixels.length && fewest <= pixels.length * MAX_STRAY_SHARE
    ? SLOPES[strays.indexOf(fewest)]!
    : 'solid';
}

/** A lone triangle from the collision editor is a slope that leans as it does. Anything else there fills the cell. */
function shapeOfOutlines(outlines: Entry[]): TileShape {
  const corners = outlines[0]!.list('polygon').map((corner) => corner.read(POINT));
  if (outlines.length > 1 || corners.length !== 3) return 'solid';
  const leansHigh = (axis: 'x' | 'y'): boolean => {
    const [low, middle, high] = corners.map((corner) => corner[axis]).sort((a, b) => a - b);
    return 2 * middle! > low! + high!;
  };
  return slope(leansHigh('x'), leansHigh('y'));
}

function shapeNamed(name: string): TileShape | undefined {
  const letters = foldWord(name).replace(/[\s_-]/g, '');
  return SHAPES.find((shape) => shape.toLowerCase() === letters);
}

/** What an unflipped tile collides as: by its `collision` property, its class, its collision outline or its picture. */
export function shapeOf(tile: Entry | undefined, picture: Bitmap): TileShape {
  if (!tile) return shapeOfPicture(picture);
  const { collision } = readProperties(tile);
  const named = shapeNamed(typeof collision === 'string' ? collision : readClass(tile));
  const outlines = tile.child('objectgroup')?.list('objects') ?? [];
  return named ?? (outlines.length > 0 ? shapeOfOutlines(outlines) : shapeOfPicture(picture));
}
