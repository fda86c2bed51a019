import { clamp } from '../sim/maths.ts';

/** `value` moved towards `target` by at most `step`. Use it on a speed, and movement has weight. */
export function approach(value: number, target: number, step: number): number {
  return clamp(target, value - step, value + step);
}
