import { blank } from '../../gfx/areas.ts';
import type { Bitmap } from '../../gfx/bitmap.ts';
import type { Pixel } from '../../gfx/colour.ts';
import { inflate } from '../inflate.ts';
import { INDEXED, type PngParts } from './chunks.ts';

/** A pass's first column and row, and its steps across and down. */
type Pass = readonly [number, number, number, number];

const ONE_PASS: readonly Pass[] = [[0, 0, 1, 1]];
const ADAM7: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  return fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
}

/** `step` is the bytes in a pixel. */
function unfilter(filter: number, line: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw new RangeError('The filter is unknown.');
  for (let at = 0; filter > 0 && at < line.length; at++) {
    const left = at < step ? 0 : line[at - step]!;
    const up = above[at]!;
    if (filter === 4) line[at]! += paeth(left, up, at < step ? 0 : above[at - step]!);
    else line[at]! += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
  }
}

function pixelReader({
  depth,
  colourType,
  channels,
  palette,
  transparency,
}: PngParts): (line: Uint8Array, x: number) => Pixel {
  const most = 2 ** depth - 1;
  const sample = (line: Uint8Array, index: number): number => {
    if (depth === 8) return line[index]!;
    if (depth === 16) return (line[2 * index]! << 8) | line[2 * index + 1]!;
    return (line[(index * depth) >> 3]! >> (8 - depth - ((index * depth) & 7))) & most;
  };
  const toByte = (value: number): number => (depth === 8 ? value : Math.round((value * 255) / most));
  if (colourType === INDEXED) {
    const colours = Int32Array.from({ length: most + 1 }, (_, index) => {
      const [red = 0, green = 0, blue = 0] = palette.subarray(3 * index, 3 * index + 3);
      return red | (green << 8) | (blue << 16) | ((transparency[index] ?? 255) << 24);
    });
    return (line, x) => colours[sample(line, x)]!;
  }
  // Grey has one sample that stands for all three colours.
  const spread = channels < 3 ? 0 : 1;
  const [clearRed, clearGreen, clearBlue] = [0, 2 * spread, 4 * spread].map((at) =>
    at + 1 < transparency.length ? (transparency[at]! << 8) | transparency[at + 1]! : -1,
  );
  return (line, x) => {
    const at = x * channels;
    const red = sample(line, at);
    const green = sample(line, at + spread);
    const blue = sample(line, at + 2 * spread);
    const isClear = red === clearRed && green === clearGreen && blue === clearBlue;
    const alpha = channels % 2 === 0 ? toByte(sample(line, at + channels - 1)) : isClear ? 0 : 255;
    return toByte(red) | (toByte(green) << 8) | (toByte(blue) << 16) | (alpha << 24);
  };
}

/** Throws if the data is damaged. fast-png is no use here: it unpacks without limit and garbles interlaced palettes. */
export function unpackPixels(png: PngParts): Bitmap {
  const { width, height } = png;
  const bits = png.depth * png.channels;
  const passes = (png.interlaced ? ADAM7 : ONE_PASS)
    .filter(([left, top]) => left < width && top < height)
    .map(([left, top, across, down]) => {
      const lineBytes = Math.ceil((Math.ceil((width - left) / across) * bits) / 8);
      return { left, top, across, down, lineBytes, bytes: (1 + lineBytes) * Math.ceil((height - top) / down) };
    });
  const size = passes.reduce((sum, { bytes }) => sum + bytes, 0);
  const data = inflate(png.packed, size);
  const { pixels } = blank(width, height);
  const pixelAt = pixelReader(png);
  let at = 0;
  for (const { left, top, across, down, lineBytes } of passes) {
    let above: Uint8Array = new Uint8Array(lineBytes);
    for (let y = top; y < height; y += down, at += 1 + lineBytes) {
      const line = data.subarray(at + 1, at + 1 + lineBytes);
      unfilter(data[at]!, line, above, Math.ceil(bits / 8));
      for (let x = left, index = 0; x < width; x += across) pixels[y * width + x] = pixelAt(line, index++);
      above = line;
    }
  }
  return { width, height, pixels };
}
