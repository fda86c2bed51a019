import type { Bitmap } from '../../gfx/bitmap.ts';
import { FileError } from '../../text/file-error.ts';
import type { Spend } from '../allowance.ts';
import { bytesOf, type Found } from '../files.ts';
import { isPng, readParts } from './chunks.ts';
import { unpackPixels } from './pixels.ts';

export const MAX_IMAGE_SIDE = 16_384;
const MAX_IMAGE_PIXELS = 8192 * 8192;

export function decodePng(file: Found, spendPixels?: Spend): Bitmap {
  const fault = (reason: string): FileError => new FileError({ file: file.name }, reason);
  const bytes = bytesOf(file);
  if (!isPng(bytes)) throw fault('This is not a PNG image. Open it in your paint program and export it as PNG.');
  try {
    const png = readParts(bytes);
    const { width, height } = png;
    if (Math.max(width, height) > MAX_IMAGE_SIDE || width * height > MAX_IMAGE_PIXELS) {
      throw fault(`The image is ${width}×${height}. The limit is 16,384 pixels a side and 8192×8192 in all. Split it.`);
    }
    spendPixels?.(width * height, { fault });
    return unpackPixels(png);
  } catch (error) {
    throw error instanceof FileError ? error : fault('This PNG image is damaged or cut short. Export it again.');
  }
}
