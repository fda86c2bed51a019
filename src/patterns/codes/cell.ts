// The cells of a running script. Its ramps follow, and then its stack. Addresses count from its first cell.

export const Pattern = 0;
export const Rank = 1;
export const Address = 2;
export const Frame = 3;
/** NaN until set. */
export const LastDirection = 4;
export const LastSpeed = 5;
export const Size = 6;
/** The tick in which the next command is due; Infinity once a bullet has none left. */
export const Clock = 7;
/** One bit for each ramp that is running. From here on is what a ramp reads each tick, side by side in memory. */
export const Ramping = 8;
/** 1, or -1 in a mirror image. Scripts run unmirrored: only their aim and their movement are flipped. */
export const Side = 9;
/** Of `Direction`, so that a change of speed needs no trigonometry. */
export const Sine = 10;
export const Cosine = 11;
/** These four are the body, in the order of the ramps that change them. */
export const Direction = 12;
export const Speed = 13;
export const DriftX = 14;
export const DriftY = 15;
export const Ramps = 16;
