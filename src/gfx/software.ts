import type { Bitmap } from './bitmap.ts';
import { type Pixel, WHITE } from './colour.ts';
import { type Crowd, type Crowds, FAR_OFF, LEAST_DRAWN } from './crowds.ts';
import { type Atlas, type DrawList, FILL, ITEM_INTS } from './draw-list.ts';

/** Up to this many pixels, one flat loop over a sprite beats a loop for each of its runs. */
const MAX_SCATTERED_PIXELS = 1024;

interface Prepared {
  width: number;
  height: number;
  pixels: Int32Array;
  /** Each stretch of visible pixels as its row, its first column and the column after its last. */
  runs: Int32Array;
  /** Whether every visible pixel is opaque. */
  solid: boolean;
  /** For a small solid bitmap, each visible pixel as its offset on the screen and its colour. */
  scattered: Int32Array | undefined;
}

function prepare({ width, height, pixels }: Bitmap, screenWidth: number): Prepared {
  const runs: number[] = [];
  const scattered: number[] = [];
  const small = pixels.length <= MAX_SCATTERED_PIXELS;
  let solid = true;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = pixels[y * width + x]!;
      if (pixel >>> 24 === 0) continue;
      solid &&= pixel >>> 24 === 255;
      if (small) scattered.push(y * screenWidth + x, pixel);
      if (runs.at(-1) === x && runs.at(-3) === y) runs[runs.length - 1] = x + 1;
      else runs.push(y, x, x + 1);
    }
  }
  while (scattered.length % 8 !== 0) scattered.push(scattered[0]!, scattered[1]!);
  const flat = small && solid ? Int32Array.from(scattered) : undefined;
  return { width, height, pixels, runs: Int32Array.from(runs), solid, scattered: flat };
}

/** `over` on top of an opaque `under`. Red and blue share one multiplication. */
function blend(under: Pixel, over: Pixel): Pixel {
  const alpha = (over >>> 24) + (over >>> 31);
  const redBlue = Math.imul(over & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, 256 - alpha) + 0x800080;
  const green = Math.imul(over & 0xff00, alpha) + Math.imul(under & 0xff00, 256 - alpha) + 0x8000;
  return ((redBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00) | 0xff000000;
}

/** Multiplies channel by channel, rounding to nearest as a GPU does. */
function tinted(pixel: Pixel, tint: Pixel): Pixel {
  if (pixel === WHITE) return tint;
  if (pixel >>> 24 === 255 && (tint & 0xffffff) === 0xffffff) return pixel & (tint | 0xffffff);
  let result = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const product = ((pixel >>> shift) & 255) * ((tint >>> shift) & 255) + 128;
    result |= ((product + (product >> 8)) >> 8) << shift;
  }
  return result;
}

/** Four pixels a pass, which `prepare` pads the list for. */
function scatter(pixels: Int32Array, corner: number, scattered: Int32Array): void {
  for (let i = 0, end = scattered.length | 0; i < end; i = (i + 8) | 0) {
    pixels[(corner + scattered[i]!) | 0] = scattered[i | 1]!;
    pixels[(corner + scattered[i | 2]!) | 0] = scattered[i | 3]!;
    pixels[(corner + scattered[i | 4]!) | 0] = scattered[i | 5]!;
    pixels[(corner + scattered[i | 6]!) | 0] = scattered[i | 7]!;
  }
}

/** Paints draw lists into memory. It needs no browser, and its picture is the reference for other back ends. */
export class SoftwareRenderer implements Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array<ArrayBuffer>;
  #atlas: Atlas | undefined;
  #prepared: Prepared[] = [];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
  }

  render({ atlas, background, items, count, crowds }: DrawList): void {
    const crowdCount = crowds?.count ?? 0;
    const prepared = this.#prepareAll(atlas);
    this.pixels.fill(background);
    for (let item = 0, crowd = 0; item < count || crowd < crowdCount; ) {
      if (crowd < crowdCount && crowds!.all[crowd]!.itemsBelow === item) {
        this.#paintCrowd(crowds!, crowds!.all[crowd++]!);
        continue;
      }
      const at = item++ * ITEM_INTS;
      const left = (items[at + 1]! << 16) >> 16;
      const top = items[at + 1]! >> 16;
      const tint = items[at + 2]!;
      if (items[at] === FILL) this.#fill(top * this.width + left, items[at + 3]! & 0xffff, items[at + 3]! >> 16, tint);
      else this.#paint(prepared[items[at]!]!, left, top, tint);
    }
  }

  #paintCrowd({ centres, looks, bitmaps }: Crowds, { first, end, firstBitmap, tint }: Crowd): void {
    const prepared = this.#prepared;
    for (let at = first; at < end; at++) {
      const index = bitmaps[firstBitmap + looks[at]!]!;
      const x = centres[at * 2]!;
      const y = centres[at * 2 + 1]!;
      if (index < LEAST_DRAWN || !(Math.abs(x) + Math.abs(y) < FAR_OFF)) continue;
      const bitmap = prepared[index]!;
      this.#paint(bitmap, ((x | 0) - bitmap.width) >> 1, ((y | 0) - bitmap.height) >> 1, tint);
    }
  }

  #paint(bitmap: Prepared, left: number, top: number, tint: Pixel): void {
    const { width, height, pixels } = this;
    const inside = left >= 0 && top >= 0 && left + bitmap.width <= width && top + bitmap.height <= height;
    if (bitmap.scattered && inside && tint === WHITE) scatter(pixels, top * width + left, bitmap.scattered);
    else if (left < width && left + bitmap.width > 0 && top + bitmap.height > 0)
      this.#copyRuns(bitmap, left, top, tint);
  }

  #prepareAll(atlas: Atlas): Prepared[] {
    if (atlas !== this.#atlas) this.#prepared = [];
    this.#atlas = atlas;
    const prepared = this.#prepared;
    while (prepared.length < atlas.bitmaps.length) prepared.push(prepare(atlas.bitmaps[prepared.length]!, this.width));
    return prepared;
  }

  #fill(corner: number, width: number, height: number, colour: Pixel): void {
    const { pixels } = this;
    for (let row = 0, start = corner; row < height; row++, start += this.width) {
      if (colour >>> 24 === 255) pixels.fill(colour, start, start + width);
      else for (let at = start; at < start + width; at++) pixels[at] = blend(pixels[at]!, colour);
    }
  }

  #copyRuns({ runs, pixels: source, width, solid }: Prepared, left: number, top: number, tint: Pixel): void {
    const { pixels } = this;
    for (let run = 0; run < runs.length; run += 3) {
      const y = runs[run]!;
      if (top + y < 0) continue;
      if (top + y >= this.height) return;
      const end = y * width + Math.min(runs[run + 2]!, this.width - left);
      const shift = (top + y) * this.width + left - y * width;
      let from = y * width + Math.max(runs[run + 1]!, -left);
      if (solid && tint === WHITE) for (; from < end; from++) pixels[from + shift] = source[from]!;
      else {
        for (; from < end; from++) {
          const pixel = tint === WHITE ? source[from]! : tinted(source[from]!, tint);
          pixels[from + shift] = blend(pixels[from + shift]!, pixel);
        }
      }
    }
  }
}
