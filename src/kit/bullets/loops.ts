import type { Box } from '../shapes.ts';
import { GONE } from './layout.ts';

// These loops multiply by `MOTION` with a shift, which the compiler need not check for overflow.

/** A pool's arrays, of which the first `count` places are live. */
interface Columns {
  motion: Float64Array;
  looks: Uint16Array;
  flags: Uint8Array;
  scriptCells: Int32Array;
  count: number;
}

const EVERYWHERE: Box = { x: 0, y: 0, width: Infinity, height: Infinity };

/** Moves the first `count` bullets. */
export function moveAll(motion: Float64Array, count: number): void {
  for (let at = 0, end = count << 2; at < end; at = (at + 4) | 0) {
    motion[at]! += motion[at | 2]!;
    motion[at | 1]! += motion[at | 3]!;
  }
}

/**
 * Goes through the bullets from `first` on, moving those before `moving`. It stops at one that has moved out of `area` or
 * is marked as gone, and returns its index, or else `count`.
 */
function moveUntilDropped({ motion, flags, count }: Columns, first: number, moving: number, area: Box): number {
  // The plus signs unbox these once, outside the loop.
  const centreX = +area.x;
  const centreY = +area.y;
  const reachX = area.width * 0.5;
  const reachY = area.height * 0.5;
  // Bundlers turn a module's constants into variables, which the loop would read afresh for every bullet.
  const gone = GONE | 0;
  let index = first | 0;
  for (; index < moving; index++) {
    const at = index << 2;
    const y = motion[at | 3]! + motion[at | 1]!;
    const x = motion[at | 2]! + motion[at]!;
    motion[at | 1] = y;
    motion[at] = x;
    if (flags[index]! & gone || !(Math.abs(x - centreX) <= reachX && Math.abs(y - centreY) <= reachY)) return index;
  }
  while (index < count && !(flags[index]! & gone)) index++;
  return index;
}

/**
 * Moves the first `moving` bullets, drops those that leave `area` and any that are marked as gone, and returns how
 * many are left. They keep their order, so that overlapping bullets do not flicker.
 */
export function moveAndPack(pool: Columns, moving: number, area: Box = EVERYWHERE): number {
  let kept = 0;
  for (let first = 0; first < pool.count; ) {
    const end = moveUntilDropped(pool, first, moving, area);
    if (kept < first && first < end) {
      pool.motion.copyWithin(kept << 2, first << 2, end << 2);
      pool.looks.copyWithin(kept, first, end);
      pool.flags.copyWithin(kept, first, end);
      pool.scriptCells.copyWithin(kept, first, end);
    }
    kept += end - first;
    first = end + 1;
  }
  return kept;
}

/** The first bullet from `first` on whose centre is in `area`, or `count` if there is none. */
export function nextIn(area: Box, motion: Float64Array, first: number, count: number): number {
  const centreX = +area.x;
  const centreY = +area.y;
  const reachX = area.width * 0.5;
  const reachY = area.height * 0.5;
  const reach = reachX + reachY;
  for (let at = first << 2, end = count << 2; at < end; at = (at + 4) | 0) {
    const gapY = Math.abs(motion[at | 1]! - centreY);
    const gapX = Math.abs(motion[at]! - centreX);
    // Many bullets are level with the area, but few pass the first test, so the processor seldom guesses it wrongly.
    if (gapX + gapY <= reach && gapX <= reachX && gapY <= reachY) return at >> 2;
  }
  return count;
}
