import { unknownName } from '../sim/unknown-name.ts';
import { FileError } from '../text/file-error.ts';
import type { Span } from '../text/sections.ts';
import type { Bitmap } from './bitmap.ts';
import { type Colour, toPixel } from './colour.ts';

/** A picture with one or more frames of the same size. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  readonly frames: readonly Bitmap[];
  /** How many ticks each frame shows for. */
  readonly ticks: readonly number[];
}

/** Which colour each character of a text sprite stands for. `.` is transparent unless it is listed. */
export type ColourTable = Readonly<Record<string, Colour>>;

export const DEFAULT_FRAME_TICKS = 6;
export const MAX_SPRITE_SIDE = 1024;

function readFrame(rows: readonly Span[], colours: ColourTable, width: number): Bitmap {
  const pixels = new Int32Array(width * rows.length);
  for (const [y, row] of rows.entries()) {
    const cells = [...row.text];
    if (cells.length !== width) {
      const reason = `This row is ${cells.length} pixels wide but the first is ${width}. Make all rows the same length.`;
      throw new FileError({ ...row, column: row.column + Math.min(cells.length, width) }, reason);
    }
    for (let x = 0; x < width; x++) {
      const cell = cells[x]!;
      if (x > 0 && cell === cells[x - 1]) {
        pixels[y * width + x] = pixels[y * width + x - 1]!;
        continue;
      }
      const colour = colours[cell] ?? (cell === '.' ? 'transparent' : undefined);
      if (colour === undefined) {
        const known = ['.'];
        for (const key in colours) known.push(key);
        const reason = unknownName('pixel', cell, known);
        throw new FileError({ ...row, column: row.column + x }, `${reason} Or add it to the colour table.`);
      }
      pixels[y * width + x] = toPixel(colour);
    }
  }
  return { width, height: rows.length, pixels };
}

/** Reads rows of characters, with blank rows between frames. Indentation is ignored. */
export function readFrames(rows: readonly Span[], colours: ColourTable): Bitmap[] {
  const groups: Span[][] = [[]];
  for (const row of rows) {
    const text = row.text.trim();
    if (text) groups.at(-1)!.push({ ...row, text, column: row.text.indexOf(text) + 1 });
    else groups.push([]);
  }
  const frames = groups.filter((group) => group.length > 0);
  const [first] = frames;
  if (!first) throw new FileError(rows[0]!, 'This sprite has no rows of pixels.');
  const width = [...first[0]!.text].length;
  return frames.map((frame) => {
    if (Math.max(width, frame.length) > MAX_SPRITE_SIDE) {
      throw new FileError(frame[0]!, `A sprite may be at most ${MAX_SPRITE_SIDE} pixels each way.`);
    }
    if (frame.length !== first.length) {
      const reason = `This frame has ${frame.length} rows but the first has ${first.length}. A blank line starts a new frame.`;
      throw new FileError(frame[0]!, reason);
    }
    return readFrame(frame, colours, width);
  });
}

/** Makes a sprite from bitmaps of one size. `ticks` is how long every frame shows, or a list with one for each. */
export function animation(frames: readonly Bitmap[], ticks: number | readonly number[] = DEFAULT_FRAME_TICKS): Sprite {
  const { width, height } = frames[0]!;
  return { width, height, frames, ticks: typeof ticks === 'number' ? frames.map(() => ticks) : ticks };
}

/** Makes a sprite from rows of characters, one for each pixel. A blank line starts the next frame. */
export function sprite(colours: ColourTable, rows: string, ticksPerFrame = DEFAULT_FRAME_TICKS): Sprite {
  const lines = rows.trim().split('\n');
  const spans = lines.map((text, index) => ({ file: 'sprite', line: index + 1, column: 1, text: text.trim() }));
  return animation(readFrames(spans, colours), ticksPerFrame);
}

/** The index of the frame that a looping sprite shows after `age` ticks. */
export function frameAt({ ticks }: Sprite, age: number): number {
  if (ticks.length === 1) return 0;
  let total = 0;
  for (const duration of ticks) total += duration;
  let left = ((age % total) + total) % total;
  let frame = 0;
  while (frame < ticks.length - 1 && left >= ticks[frame]!) left -= ticks[frame++]!;
  return frame;
}
