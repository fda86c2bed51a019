import { animation, type Bitmap, type Colour, type Sprite, toPixel } from 'tamaya';

/** Colours from dark to light, as a bitmap holds them. */
export type Ramp = readonly number[];

export const ramp = (colours: readonly Colour[]): Ramp => colours.map(toPixel);

/** A number from 0 up to 1 that depends only on two whole numbers. */
export function hash(x: number, y = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3c6e, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits >>> 8) / 0x1000000;
}

/** Smooth noise from 0 to 1, with a bump for each unit of x and y. It never repeats. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = (x - column) * (x - column) * (3 - 2 * (x - column));
  const down = (y - row) * (y - row) * (3 - 2 * (y - row));
  const top = hash(column, row) * (1 - across) + hash(column + 1, row) * across;
  const bottom = hash(column, row + 1) * (1 - across) + hash(column + 1, row + 1) * across;
  return top + (bottom - top) * down;
}

/** Like `%`, but never negative. */
export const wrap = (value: number, period: number): number => value - Math.floor(value / period) * period;

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** An ordered dither's threshold at a pixel, between 0 and 1. */
const threshold = (x: number, y: number): number => (BAYER[(y & 3) * 4 + (x & 3)]! + 0.5) / 16;

/** The ramp's colour nearest to a tone, where 0 is its first colour and 1 its second. */
export function shade(colours: Ramp, tone: number): number {
  return colours[Math.max(0, Math.min(colours.length - 1, Math.round(tone)))]!;
}

/** Like `shade`, with a band of dithering where two colours meet. */
export function dither(colours: Ramp, tone: number, x: number, y: number): number {
  return shade(colours, tone + (threshold(x, y) - 0.5) * 0.6);
}

/** A bitmap with each pixel from `pixelAt`, where 0 is transparent. */
export function paint(width: number, height: number, pixelAt: (x: number, y: number) => number): Bitmap {
  const pixels = new Int32Array(width * height);
  for (let x = 0; x < width; x++) for (let y = 0; y < height; y++) pixels[y * width + x] = pixelAt(x, y);
  return { width, height, pixels };
}

/** A sprite that is painted when it is first drawn, which keeps it out of start-up and of headless runs. */
export function paintedLater(frames: () => Bitmap[], ticks?: number): () => Sprite {
  let sprite: Sprite | undefined;
  return () => {
    sprite ??= animation(frames(), ticks);
    return sprite;
  };
}
