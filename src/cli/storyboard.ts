import type { Bitmap } from '../gfx/bitmap.ts';
import type { Film } from '../replay/film.ts';
import { checkPictureSize } from './png.ts';

const GAP = 2;
const GAP_PIXEL = 0xff404040;
/** Wider than tall, like the screen that it will be seen on. */
const ASPECT = 16 / 9;

/** A frame of a film for each of these ticks, in rows. */
export function storyboard(film: Film, ticks: readonly number[]): Bitmap {
  const cell = film.frame(ticks[0]!);
  const [stepX, stepY] = [cell.width + GAP, cell.height + GAP];
  const across = Math.min(ticks.length, Math.ceil(Math.sqrt((ticks.length * ASPECT * stepY) / stepX)));
  const [width, height] = [across * stepX - GAP, Math.ceil(ticks.length / across) * stepY - GAP];
  checkPictureSize(width, height);
  const pixels = new Int32Array(width * height).fill(GAP_PIXEL);
  for (const [place, tick] of ticks.entries()) {
    const frame = film.frame(tick).pixels;
    const corner = Math.floor(place / across) * stepY * width + (place % across) * stepX;
    for (let y = 0; y < cell.height; y++) {
      pixels.set(frame.subarray(y * cell.width, (y + 1) * cell.width), corner + y * width);
    }
  }
  return { width, height, pixels };
}
