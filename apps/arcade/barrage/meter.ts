import type { Playback } from 'tamaya/browser';

/** Lets the back end load and the compiler warm up. */
const SETTLING_MS = 600;
const SAMPLE_MS = 1000;

/** Returns a function to call as each frame is drawn. Once a second it reports the frames a second. */
export function frameMeter(report: (fps: number) => void, { element, signal }: Playback): () => void {
  let since: number | undefined;
  let frames = 0;
  // Time spent out of sight is not slowness.
  const restart = (): void => {
    since = undefined;
    frames = 0;
  };
  const observer = new IntersectionObserver(restart);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  document.addEventListener('visibilitychange', restart, { signal });
  return () => {
    const now = performance.now();
    since ??= now + SETTLING_MS;
    if (now < since) return;
    if (frames++ === 0) since = now;
    if (now - since < SAMPLE_MS) return;
    report(((frames - 1) * 1000) / (now - since));
    since = now;
    frames = 1;
  };
}
