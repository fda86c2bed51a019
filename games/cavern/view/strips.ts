import { animation, type Bitmap, type Gfx, type Sprite } from 'tamaya';

export const STRIP_WIDTH = 32;
/** Enough for the widest window, and a bound on memory however long the stage is. */
const MAX_STRIPS_KEPT = 400;

/** Draws an endless picture with its x = 0 at `left`, in the camera's coordinates. */
export type Strips = (gfx: Gfx, left: number, alpha?: number) => void;

/** An endless picture whose upright strips are each painted as they first come into view. */
export function strips(top: number, paintStrip: (left: number) => Bitmap): Strips {
  const painted = new Map<number, Sprite>();
  return (gfx, left, alpha = 1) => {
    const origin = Math.round(left);
    const first = Math.floor(-(origin + gfx.offset.x) / STRIP_WIDTH);
    for (let index = first; origin + gfx.offset.x + index * STRIP_WIDTH < gfx.width; index++) {
      let strip = painted.get(index);
      if (!strip) {
        if (painted.size >= MAX_STRIPS_KEPT) painted.delete(painted.keys().next().value!);
        strip = animation([paintStrip(index * STRIP_WIDTH)]);
        painted.set(index, strip);
      }
      gfx.sprite(strip, { x: origin + index * STRIP_WIDTH, y: top }, { anchor: 'topLeft', alpha });
    }
  };
}
