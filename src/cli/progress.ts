const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Runs `work`, which may keep one line of progress up to date. The line shows only on a terminal, and is wiped after. */
export function withProgress<Result>(work: (show: (line: () => string) => void) => Result): Result {
  const { stderr } = process;
  if (!stderr.isTTY) return work(() => {});
  let drawnAt = performance.now();
  try {
    return work((line) => {
      if (performance.now() - drawnAt < REDRAW_MILLISECONDS) return;
      drawnAt = performance.now();
      stderr.write(CLEAR_LINE + line());
    });
  } finally {
    stderr.write(CLEAR_LINE);
  }
}

export function percent(done: number): string {
  return `${Math.floor(done * 100)}%`;
}
