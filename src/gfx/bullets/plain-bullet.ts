import type { BulletStyle } from '../../kit/bullets/style.ts';
import type { Bitmap } from '../bitmap.ts';
import { toPixel, WHITE } from '../colour.ts';

export const DEFAULT_BULLET_COLOUR = 'magenta';

/** A bullet looks this much larger than it is, so that a near miss is a miss. */
const GENEROSITY_PIXELS = 1.5;
const LARGEST_RADIUS = 128;
const OPAQUE = 0xff000000;

/** The picture of a style that has no sprite: a white core in a dark rim, drawn out into a grain if it faces. */
export function plainBullet({ radius, colour = DEFAULT_BULLET_COLOUR, facing }: BulletStyle): Bitmap {
  const across = Math.min(radius, LARGEST_RADIUS) + GENEROSITY_PIXELS;
  const width = Math.round(across * 2);
  const height = facing ? width + 2 * Math.round(across * 0.8) : width;
  const body = toPixel(colour);
  const rim = ((body >> 2) & 0x3f3f3f) | (body & OPAQUE);
  const pixels = new Int32Array(width * height).map((_, index) => {
    const x = ((index % width) + 0.5) / width - 0.5;
    const y = (Math.floor(index / width) + 0.5) / height - 0.5;
    const out = Math.sqrt(x * x + y * y) * width;
    if (out > width / 2) return 0;
    return out > width / 2 - 0.9 ? rim : out > width * 0.19 ? body : WHITE;
  });
  return { width, height, pixels };
}
