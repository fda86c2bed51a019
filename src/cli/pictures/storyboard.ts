import { blank, paste } from '../../gfx/areas.ts';
import type { Bitmap } from '../../gfx/bitmap.ts';
import { checkPictureSize } from '../../gfx/png.ts';
import type { Film } from '../../replay/film.ts';

const GAP = 2;
const GAP_PIXEL = 0xff404040;
/** Wider than tall, like the screen that it will be seen on. */
const ASPECT = 16 / 9;

/** `count` frames of a film, in rows. There may be too many to list their ticks, so `tickOf` gives each. */
export function storyboard(film: Film, count: number, tickOf: (place: number) => number): Bitmap {
  const cell = film.frame(tickOf(0));
  const [stepX, stepY] = [cell.width + GAP, cell.height + GAP];
  const across = Math.min(count, Math.ceil(Math.sqrt((count * ASPECT * stepY) / stepX)));
  const [width, height] = [across * stepX - GAP, Math.ceil(count / across) * stepY - GAP];
  checkPictureSize(width, height);
  const sheet = blank(width, height);
  sheet.pixels.fill(GAP_PIXEL);
  const whole = { x: 0, y: 0, w: cell.width, h: cell.height };
  for (let place = 0; place < count; place++) {
    paste(sheet, film.frame(tickOf(place)), whole, (place % across) * stepX, Math.floor(place / across) * stepY);
  }
  return sheet;
}
