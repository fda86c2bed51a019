/** Each bullet has this many numbers in `motion`: x, y, and its movement a tick in x and y. */
export const MOTION = 4;

/** Each bullet has this many integers in `marks`: its tag, and where its script is (0 for none). */
export const MARKS = 2;

// A tag holds, from its lowest bit: the heading (6 bits), the style (10 bits), then flags.
export const HEADINGS = 64;
export const STYLE_SHIFT = 6;
/** Style and heading together, which decide the picture. */
export const LOOK = 0xffff;
export const GRAZED = 0x10000;
/** To be dropped when the pool is next packed. */
export const GONE = 0x20000;
/** Its heading follows its movement. Otherwise the heading is 0. */
export const FACING = 0x40000;

export const styleOf = (tag: number): number => (tag & LOOK) >> STYLE_SHIFT;
export const headingOf = (direction: number): number => Math.round(direction * (HEADINGS / 360)) & (HEADINGS - 1);
