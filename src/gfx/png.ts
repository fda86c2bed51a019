import { encode } from 'fast-png';
import type { Bitmap } from './bitmap.ts';
import { enlarge } from './enlarge.ts';

const MAX_PIXELS = 80_000_000;

export function checkPictureSize(width: number, height: number): void {
  if (width * height <= MAX_PIXELS) return;
  throw new RangeError(`The picture would be ${width}×${height}, over the limit of 80 million pixels. Ask for less.`);
}

/** The bytes of a PNG file, with each pixel `scale` pixels wide. */
export function encodePng(bitmap: Bitmap, scale = 1): Uint8Array {
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  checkPictureSize(width, height);
  const pixels = enlarge(bitmap.pixels, bitmap.width, scale);
  return encode({ width, height, data: new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength) });
}
