/** Twelve hours at 60 ticks a second. */
export const MAX_TICKS = 2_592_000;
export const MAX_CONTENT_BYTES = 8_000_000;
export const MAX_CONTENT_DEPTH = 32;
/** How many times the game's own value a number in content may be. A count of a billion would exhaust memory. */
export const MAX_NUMBER_GROWTH = 10_000;
export const MAX_HEADER_BYTES = 64_000;

/** The largest replay file. Even a run at every other limit, which does not compress at all, is smaller. */
export const MAX_REPLAY_BYTES = 40_000_000;
