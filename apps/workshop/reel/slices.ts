/** Calls `step` until it returns false or the time is up, and says whether it finished. */
export function runFor(milliseconds: number, step: () => boolean): boolean {
  const deadline = performance.now() + milliseconds;
  while (step()) if (performance.now() > deadline) return false;
  return true;
}

/** Calls `step` until it returns false and then `done`, letting the page answer between slices. Returns a way to stop. */
export function runInSlices(milliseconds: number, step: () => boolean, done: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const slice = (): void => {
    if (runFor(milliseconds, step)) done();
    else timer = setTimeout(slice);
  };
  slice();
  return () => clearTimeout(timer);
}
