/** Calls `step` until it returns false or the time is up, and says whether it finished. */
export function runFor(milliseconds: number, step: () => boolean): boolean {
  const deadline = performance.now() + milliseconds;
  while (step()) if (performance.now() > deadline) return false;
  return true;
}

const SLICE_MS = 25;

/** Calls `step` until it returns false and then `done`, letting the page answer in between. Returns a way to stop. */
export function runInSlices(step: () => boolean, done: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const slice = (): void => {
    if (runFor(SLICE_MS, step)) done();
    else timer = setTimeout(slice);
  };
  slice();
  return () => clearTimeout(timer);
}
