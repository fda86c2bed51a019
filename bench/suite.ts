/** One measured figure. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
}

/** What each module in `suites/` exports. With `quick`, it should take a second or two. */
export type Suite = (options: { quick: boolean }) => Figure[] | Promise<Figure[]>;

/** The value that `fraction` of the samples are at or below: 0.5 for the median. */
export function percentile(samples: readonly number[], fraction: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(Math.floor(sorted.length * fraction), sorted.length - 1)]!;
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median time of several runs, after one that warms the compiler up. */
export function medianMilliseconds(work: () => unknown, runs = 5): number {
  work();
  const samples = Array.from({ length: runs }, () => milliseconds(work));
  return percentile(samples, 0.5);
}
