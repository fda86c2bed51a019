import { pollPads } from './gamepads.ts';

/** Polls the pads every frame until `signal` aborts. What is held to begin with is not reported as going down. */
export function watchPads(
  signal: AbortSignal,
  deadZone: number,
  report: (control: string, down: boolean) => void,
): void {
  const poll = pollPads((control, down, fresh) => fresh && !signal.aborted && report(control, down));
  const onFrame = (): void => {
    if (signal.aborted) return;
    requestAnimationFrame(onFrame);
    poll(deadZone);
  };
  onFrame();
}
