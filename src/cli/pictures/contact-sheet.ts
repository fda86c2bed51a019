import { rasterise } from '../../game/picture.ts';
import type { Bitmap } from '../../gfx/bitmap.ts';
import { GLYPH_ADVANCE, LINE_HEIGHT } from '../../gfx/font.ts';
import { Gfx } from '../../gfx/gfx.ts';
import { frameAt, type Sprite } from '../../gfx/sprite.ts';
import type { Film } from '../../replay/film.ts';
import { BACKDROP } from './backdrop.ts';
import { loopOf } from './loop.ts';

const GAP = 6;
const USUAL_WIDTH = 480;
/** Positions in a draw list have 16 bits. */
const MAX_HEIGHT = 32_000;

/** Every frame of every sprite, under its name. With `age`, only the frame that each shows after that many ticks. */
export function contactSheet(sprites: Readonly<Record<string, Sprite>>, age?: number): Bitmap {
  const limit = Object.values(sprites).reduce((widest, { width }) => Math.max(widest, width + 2 * GAP), USUAL_WIDTH);
  const strokes: ((gfx: Gfx) => void)[] = [];
  let [x, y, right, bottom] = [GAP, GAP, 0, 0];
  for (const [name, sprite] of Object.entries(sprites)) {
    const [stepX, stepY] = [sprite.width + 2, sprite.height + 2];
    const shown = age === undefined ? [...sprite.frames.keys()] : [frameAt(sprite, age)];
    const across = Math.min(shown.length, Math.floor((limit - GAP) / stepX));
    const width = Math.min(Math.max(across * stepX, name.length * GLYPH_ADVANCE), limit - GAP);
    if (x + width > limit) [x, y] = [GAP, bottom];
    const corner = { x, y };
    strokes.push((gfx) => {
      gfx.text(name, corner, { colour: 'silver' });
      for (const [place, frame] of shown.entries()) {
        const top = corner.y + LINE_HEIGHT + Math.floor(place / across) * stepY;
        gfx.sprite(sprite, { x: corner.x + (place % across) * stepX, y: top }, { frame, anchor: 'topLeft' });
      }
    });
    x += width + GAP;
    right = Math.max(right, x);
    bottom = Math.max(bottom, y + LINE_HEIGHT + Math.ceil(shown.length / across) * stepY + GAP);
  }
  if (bottom > MAX_HEIGHT) throw new RangeError('These sprites need a picture taller than the limit of 32,000 pixels.');
  const gfx = new Gfx(right, bottom);
  gfx.clear(BACKDROP);
  for (const stroke of strokes) stroke(gfx);
  return rasterise(gfx);
}

/** The sprites side by side, playing for as long as the slowest takes to loop. */
export function spriteFilm(sprites: Readonly<Record<string, Sprite>>): Film {
  return loopOf(Object.values(sprites), (tick) => contactSheet(sprites, tick));
}
