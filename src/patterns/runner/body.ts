import { directionTo, type Point, sinAndCos } from '../../sim/maths.ts';
import * as Cell from '../codes/cell.ts';
import { RAMP_CELLS } from '../compiler/program.ts';

/** Brings an angle into [0, 360). */
export function wrap(degrees: number): number {
  if (degrees >= 0 && degrees < 360) return degrees;
  const rest = degrees >= 360 && degrees < 720 ? degrees - 360 : degrees % 360;
  return rest >= 0 ? rest : rest + 360 < 360 ? rest + 360 : 0;
}

/** The same, but 360 is left alone, and so is reached from above. Which way a half turn goes depends on it. */
export function wrapGoal(degrees: number): number {
  const wrapped = wrap(degrees);
  return wrapped === 0 && degrees > 0 ? 360 : wrapped;
}

/** Where to turn to from `from`, to face `goal` by the shorter way. */
export function shorterWay(from: number, goal: number): number {
  const direct = goal - from;
  const around = direct > 0 ? direct - 360 : direct + 360;
  return from + (Math.abs(direct) < Math.abs(around) ? direct : around);
}

/** The direction to the nearest target, or straight down if there is none. */
export function aim(from: Point, targets: readonly Point[]): number {
  let nearest: Point | undefined;
  let least = Infinity;
  for (let at = 0; at < targets.length; at++) {
    const target = targets[at]!;
    const gap = (target.x - from.x) * (target.x - from.x) + (target.y - from.y) * (target.y - from.y);
    if (gap < least || !nearest) {
      nearest = target;
      least = gap;
    }
  }
  return nearest ? directionTo(from, nearest) : 180;
}

/** Works out the sine and cosine of a body's direction. */
export function pointBody(cells: Float64Array, body: number): void {
  sinAndCos(cells, body + Cell.Direction, body + Cell.Sine);
}

/** Applies the running ramps of the script at `base` to the body at `body`, and ends those that have arrived. */
export function applyRamps(cells: Float64Array, base: number, body: number, tick: number): void {
  for (let left = cells[base + Cell.Ramping]! | 0; left !== 0; left &= left - 1) {
    const ramp = 31 - Math.clz32(left & -left);
    const at = (base + Cell.Ramps + Math.imul(ramp, RAMP_CELLS)) | 0;
    const from = cells[at]!;
    const elapsed = tick - cells[at + 2]!;
    const term = cells[at + 3]!;
    let value = cells[at + 1]!;
    if (elapsed >= term) cells[base + Cell.Ramping]! ^= 1 << ramp;
    else value = from + ((value - from) / term) * elapsed;
    if (ramp !== 0) cells[body + Cell.Direction + ramp] = value;
    else {
      cells[body + Cell.Direction] = wrap(value);
      pointBody(cells, body);
    }
  }
}
