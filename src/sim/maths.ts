/** A position, or a movement, in pixels. x grows to the right and y grows downwards. */
export interface Point {
  x: number;
  y: number;
}

const RADIANS_PER_DEGREE = Math.PI / 180;
const ROOT_3 = Math.sqrt(3);

// Engines disagree in the last bits of Math.sin and its kin. These series use only operations that IEEE 754 fixes,
// and their order of evaluation is part of the replay format.

/** Accurate to a rounding error within 45 degrees of zero. */
function sinNearZero(degrees: number): number {
  const x = degrees * RADIANS_PER_DEGREE;
  const s = x * x;
  const tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s * (1 / 1307674368000)));
  return x * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail))));
}

function cosNearZero(degrees: number): number {
  const x = degrees * RADIANS_PER_DEGREE;
  const s = x * x;
  const tail = 1 / 40320 - s * (1 / 3628800 - s * (1 / 479001600 - s * (1 / 87178291200)));
  return 1 - s * (1 / 2 - s * (1 / 24 - s * (1 / 720 - s * tail)));
}

function sinAhead(degrees: number, quarterTurns: number): number {
  const nearest = Math.floor(degrees / 90 + 0.5);
  const rest = degrees - nearest * 90;
  const quadrant = nearest + quarterTurns;
  const value = quadrant & 1 ? cosNearZero(rest) : sinNearZero(rest);
  return quadrant & 2 ? 0 - value : value;
}

/** The sine of an angle in degrees. Unlike `Math.sin`, it is the same in every browser. */
export function sin(degrees: number): number {
  return sinAhead(degrees, 0);
}

/** The cosine of an angle in degrees. Unlike `Math.cos`, it is the same in every browser. */
export function cos(degrees: number): number {
  return sinAhead(degrees, 1);
}

/**
 * `sin` and `cos` of `cells[from]`, into `cells[to]` and the cell after. It is for hot loops: the two share their
 * first steps, and a number passed to a call that is not inlined would be allocated.
 */
export function sinAndCos(cells: Float64Array, from: number, to: number): void {
  const nearest = Math.floor(cells[from]! / 90 + 0.5);
  const rest = cells[from]! - nearest * 90;
  const sine = sinNearZero(rest);
  const cosine = cosNearZero(rest);
  const first = nearest & 1 ? cosine : sine;
  const second = nearest & 1 ? sine : cosine;
  cells[to] = nearest & 2 ? 0 - first : first;
  cells[to + 1] = (nearest + 1) & 2 ? 0 - second : second;
}

/** Degrees, for a ratio from 0 to 1. Ratios above tan 15° are turned back by 30° so that the series is short. */
function atanOfRatio(ratio: number): number {
  const turned = ratio > 2 - ROOT_3;
  const x = turned ? (ratio * ROOT_3 - 1) / (ratio + ROOT_3) : ratio;
  const s = x * x;
  const tail = 1 / 13 - s * (1 / 15 - s * (1 / 17 - s * (1 / 19 - s * (1 / 21 - s * (1 / 23 - s * (1 / 25))))));
  const radians = x * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11 - s * tail))))));
  return radians / RADIANS_PER_DEGREE + (turned ? 30 : 0);
}

/** `Math.atan2` in degrees, from -180 to 180, and the same in every browser. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const along = Math.abs(y);
  if (across === 0 && along === 0) return 0;
  const acute = along > across ? 90 - atanOfRatio(across / along) : atanOfRatio(along / across);
  const angle = x < 0 ? 180 - acute : acute;
  return y < 0 ? -angle : angle;
}

/** The direction from one point to another, in degrees from 0 to 360: 0 is up, 90 right and 180 down. */
export function directionTo(from: Point, to: Point): number {
  const direction = atan2(to.x - from.x, from.y - to.y);
  return direction < 0 ? direction + 360 : direction;
}

/** One tick's movement at `speed` in `direction`, where 0 is up, 90 right and 180 down. */
export function velocity(direction: number, speed: number): Point {
  return { x: sin(direction) * speed, y: 0 - cos(direction) * speed };
}

/** The straight-line distance between two points. */
export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** `value`, or the nearer of `low` and `high` if it lies outside them. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}
