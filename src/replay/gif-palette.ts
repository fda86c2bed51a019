import { nearestColorIndex, quantize } from 'gifenc/dist/gifenc.esm.js';

/** This index lets the frame before show through. */
const UNCHANGED = 0;
const MAX_COLOURS = 255;
const RECENT_BITS = 12;

/** A frame as GIF stores it. */
export interface IndexedFrame {
  indices: Uint8Array;
  /** Red, green and blue for each index. */
  palette: number[][];
}

const toRgb = (pixel: number): number[] => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** Each pixel's colour by its number. `numbers` gains each colour as it is met, counting from 1. */
function numberPixels(pixels: Int32Array, before: Int32Array | undefined, numbers: Map<number, number>): Int32Array {
  const numbered = new Int32Array(pixels.length);
  // Dithered art changes colour at almost every pixel, and these tables are much quicker than the map.
  const recentColours = new Int32Array(1 << RECENT_BITS);
  const recentNumbers = new Int32Array(1 << RECENT_BITS);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at]!;
    if (before && pixel === before[at] && !(at > 0 && pixel === pixels[at - 1] && numbered[at - 1])) continue;
    const slot = Math.imul(pixel, 0x9e3779b1) >>> (32 - RECENT_BITS);
    if (recentColours[slot] !== pixel || recentNumbers[slot] === UNCHANGED) {
      recentColours[slot] = pixel;
      recentNumbers[slot] = numbers.get(pixel) ?? numbers.set(pixel, numbers.size + 1).size;
    }
    numbered[at] = recentNumbers[slot]!;
  }
  return numbered;
}

/**
 * Gives each colour an index, exactly unless there are over 255 of them. With `before`, pixels that have not changed
 * are left out, except where their own colour would carry on a run.
 */
export function indexFrame(pixels: Int32Array, before?: Int32Array): IndexedFrame {
  const numbers = new Map<number, number>();
  const numbered = numberPixels(pixels, before, numbers);
  const colours = [...numbers.keys()].map(toRgb);
  if (colours.length <= MAX_COLOURS) return { indices: new Uint8Array(numbered), palette: [[0, 0, 0], ...colours] };

  const fewer = quantize(new Uint8Array(pixels.slice().buffer), MAX_COLOURS);
  const nearest = [UNCHANGED, ...colours.map((rgb) => nearestColorIndex(fewer, rgb) + 1)];
  const indices = new Uint8Array(numbered.length);
  for (let at = 0; at < indices.length; at++) indices[at] = nearest[numbered[at]!]!;
  return { indices, palette: [[0, 0, 0], ...fewer] };
}
