import { blank, paste } from '../../gfx/areas.ts';
import type { Bitmap } from '../../gfx/bitmap.ts';
import { checkPictureSize } from '../../gfx/png.ts';
import type { Film } from '../../replay/film.ts';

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
  const sheet = blank(width, height);
  sheet.pixels.fill(GAP_PIXEL);
  const whole = { x: 0, y: 0, w: cell.width, h: cell.height };
  for (const [place, tick] of ticks.entries()) {
    paste(sheet, film.frame(tick), whole, (place % across) * stepX, Math.floor(place / across) * stepY);
  }
  return sheet;
}
