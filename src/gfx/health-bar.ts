import type { Box } from '../kit/shapes.ts';
import { clamp } from '../sim/maths.ts';
import type { Colour } from './colour.ts';
import type { Gfx } from './gfx.ts';

/** Draws a gauge, filled from the left to `fraction` (0 to 1), in a 1-pixel frame. Anything above 0 shows. */
export function drawHealthBar(gfx: Gfx, { x, y, width, height }: Box, fraction: number, colour: Colour = 'red'): void {
  const left = Math.round(x - width / 2);
  const top = Math.round(y - height / 2);
  const filled = Math.ceil(clamp(fraction, 0, 1) * width);
  gfx.rect(left - 1, top - 1, width + 2, height + 2, '#0b0812');
  gfx.rect(left, top, width, height, '#352c40');
  gfx.rect(left, top, filled, height, colour);
  gfx.rect(left, top, filled, 1, 'white', 0.55);
}
