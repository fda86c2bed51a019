import { encode } from 'fast-png';
import { type Bitmap, posed } from '../gfx/bitmap.ts';

/** The bytes of a PNG file, with each pixel `scale` pixels wide. */
export function encodePng(bitmap: Bitmap, scale = 1): Uint8Array {
  const { width, height, pixels } = posed(bitmap, { scale });
  return encode({ width, height, data: new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength) });
}
