import { nearestColorIndex, quantize } from 'gifenc/dist/gifenc.esm.js';

/** This index lets the frame before show through. */
const UNCHANGED = 0;
const MOST_COLOURS = 255;

/** A frame as GIF stores it. */
export interface IndexedFrame {
  indices: Uint8Array;
  /** Red, green and blue for each index. */
  palette: number[][];
}

const toRgb = (pixel: number): number[] => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/**
 * Gives each colour an index, exactly unless there are over 255 of them. With `before`, pixels that have not changed
 * are left out, except where their own colour would carry on a run.
 */
export function indexFrame(pixels: Int32Array, before?: Int32Array): IndexedFrame {
  const numbers = new Map<number, number>();
  const numbered = new Int32Array(pixels.length);
  let [colour, number] = [0, UNCHANGED];
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at]!;
    if (pixel !== colour || number === UNCHANGED) {
      colour = pixel;
      if (before && pixel === before[at]) number = UNCHANGED;
      else number = numbers.get(pixel) ?? numbers.set(pixel, numbers.size + 1).size;
    }
    numbered[at] = number;
  }
  const colours = [...numbers.keys()].map(toRgb);
  if (colours.length <= MOST_COLOURS) return { indices: new Uint8Array(numbered), palette: [[0, 0, 0], ...colours] };

  const fewer = quantize(new Uint8Array(pixels.slice().buffer), MOST_COLOURS);
  const nearest = [UNCHANGED, ...colours.map((rgb) => nearestColorIndex(fewer, rgb) + 1)];
  return { indices: new Uint8Array(numbered.map((index) => nearest[index]!)), palette: [[0, 0, 0], ...fewer] };
}
