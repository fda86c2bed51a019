export const MAX_BULLETS = 1_000_000;
const FEWEST_BULLETS = 1000;
/** A display that is called 60 Hz may run a little slower, and one late frame is no failure. */
const SMOOTH_FPS = 57;
/** The search ends when the counts on either side of the limit are within this ratio. */
const CLOSE_ENOUGH = 1.15;

/** A search for the most bullets that a device draws smoothly. */
export interface Search {
  /** The most that have been smooth, or 0. */
  passed: number;
  failed: number;
  /** The count to try now. Missing once the search is over. */
  trying?: number;
}

export const NEW_SEARCH: Search = { passed: 0, failed: Infinity, trying: FEWEST_BULLETS };

/** Takes in the frame rate of the count that was being tried. It quadruples until that fails, and then closes in. */
export function advanceSearch(search: Search, fps: number): Search {
  const [passed, failed] = fps >= SMOOTH_FPS ? [search.trying!, search.failed] : [search.passed, search.trying!];
  if (passed === 0 || passed === MAX_BULLETS || failed / passed < CLOSE_ENOUGH) return { passed, failed };
  const next = failed === Infinity ? Math.min(passed * 4, MAX_BULLETS) : Math.sqrt(passed * failed);
  return { passed, failed, trying: Number(next.toPrecision(2)) };
}
