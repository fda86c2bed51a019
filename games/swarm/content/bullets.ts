import type { BulletStyle, BulletStyles } from 'tamaya';

const HUES = { pink: '#ff5fb0', red: '#ff4545', orange: '#ff9a30', violet: '#b070ff', blue: '#4f9bff' };

/** Each hit radius is well inside its picture. */
const SHAPES: Record<string, BulletStyle> = {
  pellet: { radius: 1.6 },
  orb: { radius: 2.4 },
  ball: { radius: 4.4 },
  needle: { radius: 1.5, facing: true },
  petal: { radius: 2, facing: true },
  star: { radius: 2.2 },
  ring: { radius: 3.2 },
};

const LASERS: Record<string, BulletStyle> = {
  thread: { radius: 1.2, laser: { length: 360, warningTicks: 55, ticks: 100 } },
  beam: { radius: 2.5, laser: { length: 360, warningTicks: 50, ticks: 40 } },
  lance: { radius: 7, laser: { length: 360, warningTicks: 48, ticks: 26 } },
};

/** Every shape and laser in every hue, named as in `orb-pink`. */
export const BULLETS: BulletStyles = Object.fromEntries(
  Object.entries(HUES).flatMap(([hue, colour]) => [
    ...Object.entries(SHAPES).map(([shape, style]) => [`${shape}-${hue}`, { ...style, sprite: `${shape}-${hue}` }]),
    ...Object.entries(LASERS).map(([shape, style]) => [`${shape}-${hue}`, { ...style, colour }]),
  ]),
);
