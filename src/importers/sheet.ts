import { crop } from '../gfx/areas.ts';
import type { Bitmap } from '../gfx/bitmap.ts';
import { animation, type Sprite } from '../gfx/sprite.ts';
import { USUAL_TICKS_PER_SECOND } from '../sim/rules.ts';
import { FileError } from '../text/file-error.ts';
import { type Files, openFile } from './files.ts';
import { decodePng } from './png/decode.ts';

/** How a PNG sheet is cut into frames. */
export interface SheetLayout {
  /** The width of a frame. The whole image's unless given. */
  width?: number;
  /** The height of a frame. The whole image's unless given. */
  height?: number;
  /** Pixels around the edge of the sheet. */
  margin?: number;
  /** Pixels between frames. */
  spacing?: number;
  /** The frames to use, counting from 0 along the rows. Unless given, all but the blank ones at the end. */
  frames?: readonly number[];
  /** How long every frame shows, or a list with one for each. 6 unless given. */
  ticks?: number | readonly number[];
}

type Grid = Required<Pick<SheetLayout, 'width' | 'height' | 'margin' | 'spacing'>>;

const MAX_FRAMES = 65_536;

/** How many whole cells of a grid an image holds, and a way to cut one out. */
export function cellsOf(image: Bitmap, grid: Grid): { count: number; cut(index: number): Bitmap } {
  const { width: w, height: h, margin, spacing } = grid;
  const along = (length: number, cell: number): number =>
    Math.max(Math.floor((length - margin + spacing) / (cell + spacing)), 0);
  const columns = along(image.width, w);
  return {
    count: columns * along(image.height, h),
    cut(index) {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      return crop(image, { x: margin + column * (w + spacing), y: margin + row * (h + spacing), w, h });
    },
  };
}

/** Reads a PNG image as a sprite: one picture, or an animation if `layout` gives the size of a frame. */
export function readPng(files: Files, path: string, layout: SheetLayout = {}): Sprite {
  const fault = (reason: string): FileError => new FileError({ file: path }, reason);
  const image = decodePng(openFile(files, path));
  const {
    margin = 0,
    spacing = 0,
    width = image.width - 2 * margin,
    height = image.height - 2 * margin,
    ticks,
  } = layout;
  if (![width - 1, height - 1, margin, spacing].every((pixels) => Number.isInteger(pixels) && pixels >= 0)) {
    throw fault("A frame's width and height must be whole numbers from 1, and the margin and spacing from 0.");
  }
  const { count, cut } = cellsOf(image, { width, height, margin, spacing });
  const holds = `The image is ${image.width}×${image.height}, which holds ${count} frames of ${width}×${height}.`;
  if (count === 0 || count > MAX_FRAMES) throw fault(`${holds} It must hold from 1 to ${MAX_FRAMES}.`);
  const indices = layout.frames ?? [...Array(count).keys()];
  if (indices.length === 0 || !indices.every((index) => Number.isInteger(index) && index >= 0 && index < count)) {
    throw fault(`${holds} List frames from 0 to ${count - 1}.`);
  }
  const frames = indices.map(cut);
  while (!layout.frames && frames.length > 1 && frames.at(-1)!.pixels.every((pixel) => pixel >>> 24 === 0))
    frames.pop();
  if (typeof ticks === 'object' && ticks.length !== frames.length) {
    throw fault(`There are ${frames.length} frames, but "ticks" lists ${ticks.length}. Give one for each.`);
  }
  return animation(frames, ticks);
}

/** Editors time frames in milliseconds. The result need not be whole, so that a loop keeps its length. */
export function toTicks(milliseconds: number): number {
  return (milliseconds * USUAL_TICKS_PER_SECOND) / 1000;
}
