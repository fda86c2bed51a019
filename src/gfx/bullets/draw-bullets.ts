import type { Bullets } from '../../kit/bullets/pool.ts';
import { fade, WHITE } from '../colour.ts';
import { Crowds } from '../crowds.ts';
import type { Gfx } from '../gfx.ts';
import { drawLaser } from './draw-laser.ts';
import { looksOf } from './looks.ts';

/** Draws a whole pool: lasers first, then bullets from oldest to newest. `alpha` fades the bullets. */
export function drawBullets(gfx: Gfx, bullets: Bullets, alpha = 1): void {
  const { motion, count, lasers } = bullets;
  for (let at = 0; at < lasers.length; at++) drawLaser(gfx, lasers[at]!, bullets.styles[lasers[at]!.style]!);
  if (count === 0) return;
  const { list, offset } = gfx;
  const looks = looksOf(bullets.table);
  list.crowds ??= new Crowds();
  const crowd = list.crowds.add(bullets.looks, count, looks.size);
  const { centres, bitmaps } = list.crowds;
  crowd.itemsBelow = list.count;
  crowd.tint = fade(WHITE, alpha);
  // The camera is applied here, so that 32 bits are enough however large the world is.
  const shiftX = offset.x + 0.5;
  const shiftY = offset.y + 0.5;
  // Keep this loop here. In a short function of its own it runs at half speed, inlined by V8's middle tier.
  for (let from = 0, end = count << 2, to = crowd.first << 1; from < end; from = (from + 4) | 0, to = (to + 2) | 0) {
    const y = motion[from | 1]! + shiftY;
    const x = motion[from]! + shiftX;
    centres[to | 1] = Math.floor(y + y);
    centres[to] = Math.floor(x + x);
  }
  // This comes last because it throws on an unknown sprite, and the crowd must be fit to paint even then.
  looks.resolve(gfx, bullets, bitmaps, crowd.firstBitmap);
}
