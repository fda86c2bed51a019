import { LASER_OPENING_TICKS, type Laser } from '../../kit/bullets/laser.ts';
import type { BulletStyle } from '../../kit/bullets/style.ts';
import { velocity } from '../../sim/maths.ts';
import type { Gfx } from '../gfx.ts';
import { DEFAULT_BULLET_COLOUR } from './plain-bullet.ts';

/** A warning is a thin line in a faint band as wide as the beam will be. It brightens steadily and never blinks. */
export function drawLaser(gfx: Gfx, laser: Laser, style: BulletStyle): void {
  const { radius, colour = DEFAULT_BULLET_COLOUR } = style;
  const { length, warningTicks } = style.laser!;
  const { x, y, age } = laser;
  const beam = velocity(laser.direction, length);
  const tip = { x: x + beam.x, y: y + beam.y };
  if (age < warningTicks) {
    const charge = age / warningTicks;
    gfx.line(laser, tip, colour, radius * 2, 0.08 + 0.14 * charge);
    gfx.line(laser, tip, colour, 1, 0.5 + 0.5 * charge);
    gfx.ring({ x, y, radius: radius + 2 + 10 * (1 - charge) }, colour, 1, charge);
    gfx.circle({ x, y, radius: 1 + radius * charge * 0.7 }, 'white');
    return;
  }
  const half = (radius + 1) * Math.min((age - warningTicks + 1) / LASER_OPENING_TICKS, 1);
  const shimmer = (age >> 1) & 1;
  const layer = (reach: number, paint: string, alpha = 1): void => {
    gfx.line(laser, tip, paint, reach * 2, alpha);
    gfx.circle({ x, y, radius: reach + 2 }, paint, alpha);
    gfx.circle({ ...tip, radius: reach }, paint, alpha);
  };
  layer(half + 2 + shimmer, colour, 0.3);
  layer(half, colour);
  layer(half * 0.45 + shimmer * 0.4, 'white');
}
