import type { Point } from '../sim/maths.ts';

/** A way to go on, judged by how good it is and by where it leaves the player. */
export interface Candidate extends Point {
  value: number;
  /** The lower one wins a tie. */
  order: number;
}

/** Candidates closer than this count as being in the same place. */
const FINEST_CELL_PIXELS = 2;
const COARSEST_CELL_PIXELS = 128;
/** The share of the beam that goes to the best candidates, wherever they are. */
const BEST_SHARE = 1 / 4;

/**
 * Keeps at most `width` candidates, the best first. The best ones tend to crowd one spot and die together, so most
 * places go to the best candidate in each cell of ever finer grids.
 */
export function select<Item extends Candidate>(candidates: Item[], width: number): Item[] {
  candidates.sort((a, b) => b.value - a.value || a.order - b.order);
  const kept = new Set<Item>();
  const keepOnePerCell = (pixels: number, limit: number): void => {
    const cellOf = ({ x, y }: Point): number => Math.floor(x / pixels) * 0x8000 + Math.floor(y / pixels);
    const taken = new Set([...kept].map(cellOf));
    for (const candidate of candidates) {
      if (kept.size >= limit) return;
      const cell = cellOf(candidate);
      if (!taken.has(cell)) kept.add(candidate);
      taken.add(cell);
    }
  };
  keepOnePerCell(FINEST_CELL_PIXELS, Math.ceil(width * BEST_SHARE));
  for (let pixels = COARSEST_CELL_PIXELS; pixels >= FINEST_CELL_PIXELS && kept.size < width; pixels /= 2) {
    keepOnePerCell(pixels, width);
  }
  for (const candidate of candidates) if (kept.size < width) kept.add(candidate);
  return [...kept];
}
