/** Each bullet has this many numbers in `motion`: x, y, and its movement a tick in x and y. */
export const MOTION = 4;

// A bullet's look decides its picture. It holds, from its lowest bit, the heading (6 bits) and the style (10 bits).
// The heading is 0 unless the style is `facing`.
export const HEADINGS = 64;
export const STYLE_SHIFT = 6;

// A bullet's flags.
export const GRAZED = 1;
/** To be dropped when the pool is next packed. */
export const GONE = 2;

export const styleOf = (look: number): number => look >> STYLE_SHIFT;
export const headingOf = (direction: number): number => Math.round(direction * (HEADINGS / 360)) & (HEADINGS - 1);
export const turned = (look: number, direction: number): number => (look & -HEADINGS) | headingOf(direction);
