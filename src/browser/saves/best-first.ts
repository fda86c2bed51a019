/** What a finished run is ranked by. */
export interface Ranked {
  score: number;
  tick: number;
  won: boolean;
}

/** Sorts runs by score. Of equal scores, a win beats a loss; then the quicker win or the longer stand is better. */
export function bestFirst(a: Ranked, b: Ranked): number {
  return b.score - a.score || +b.won - +a.won || (a.won ? a.tick - b.tick : b.tick - a.tick);
}
