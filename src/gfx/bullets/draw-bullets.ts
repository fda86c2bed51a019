import type { Bullets } from '../../kit/bullets/pool.ts';
import type { Point } from '../../sim/maths.ts';
import { fade, WHITE } from '../colour.ts';
import type { Crowd, DrawList } from '../draw-list.ts';
import type { Gfx } from '../gfx.ts';
import { drawLaser } from './draw-laser.ts';
import { looksOf } from './looks.ts';

/** Adds a crowd with at least this much room to the list. It is the one from the last frame, if that is large enough. */
function addCrowd(list: DrawList, bullets: number, looks: number): Crowd {
  const spare = list.crowds[list.crowdCount];
  if (!spare || spare.looks.length < bullets || spare.bitmaps.length < looks) {
    const room = Math.max(bullets, spare?.looks.length ?? 0);
    list.crowds[list.crowdCount] = {
      itemsBelow: 0,
      count: 0,
      tint: WHITE,
      centres: new Float32Array(room * 2),
      looks: new Uint16Array(room),
      bitmaps: new Int32Array(Math.max(looks, spare?.bitmaps.length ?? 0)),
    };
  }
  return list.crowds[list.crowdCount++]!;
}

/**
 * The camera is applied first, so that 32 bits are enough however large the world is. The loop has no function of its
 * own because V8's middle tier would inline one so short, and then leave it at half speed.
 */
function copyBullets({ motion, looks, count }: Bullets, offset: Point, crowd: Crowd): void {
  const { centres } = crowd;
  const shiftX = offset.x + 0.5;
  const shiftY = offset.y + 0.5;
  crowd.count = count;
  crowd.looks.set(looks);
  for (let at = 0, end = count << 1; at < end; at = (at + 2) | 0) {
    centres[at | 1] = motion[(at << 1) | 1]! + shiftY;
    centres[at] = motion[at << 1]! + shiftX;
  }
}

/** Draws a whole pool: lasers first, then bullets from oldest to newest. `alpha` fades the bullets. */
export function drawBullets(gfx: Gfx, bullets: Bullets, alpha = 1): void {
  const { count, lasers } = bullets;
  for (let at = 0; at < lasers.length; at++) drawLaser(gfx, lasers[at]!, bullets.styles[lasers[at]!.style]!);
  if (count === 0) return;
  const looks = looksOf(bullets.table);
  const crowd = addCrowd(gfx.list, bullets.looks.length, looks.size);
  crowd.itemsBelow = gfx.list.count;
  crowd.tint = fade(WHITE, alpha);
  looks.resolve(gfx, bullets, crowd.bitmaps);
  copyBullets(bullets, gfx.offset, crowd);
}
