import { approach } from '../kit/approach.ts';
import { distance, type Point } from '../sim/maths.ts';
import { USUAL_TICKS_PER_SECOND } from '../sim/rules.ts';
import { FileError } from '../text/file-error.ts';
import { readChoice, type Span } from '../text/sections.ts';
import { readNumber, readSeconds, wordsOf } from '../text/words.ts';

/** A route, worked out for every tick. */
export interface Path {
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** After its last point it carries straight on, starts again, or heads for the player. */
  readonly ending: 'coast' | 'loop' | 'dive';
}

interface Stop extends Point {
  /** Pixels a tick on the way to this point. */
  speed: number;
  /** Ticks at rest here. */
  wait: number;
}

export const FARTHEST_PIXELS = 2000;
const MAX_SECONDS = 120;
const MAX_POINTS = 100;
const DEFAULT_SPEED = 2;
const PIECES_PER_CURVE = 16;
/** How long it takes to get up to speed, or to stop. */
const EASING_TICKS = 16;

/** A Catmull-Rom curve from `b` to `c`. */
function curve(a: Point, b: Point, c: Point, d: Point): Point[] {
  const blend = (p: number, q: number, r: number, s: number, t: number): number =>
    q + (t / 2) * (r - p + t * (2 * p - 5 * q + 4 * r - s + t * (3 * (q - r) + s - p)));
  return Array.from({ length: PIECES_PER_CURVE }, (_, piece) => {
    const t = (piece + 1) / PIECES_PER_CURVE;
    return { x: blend(a.x, b.x, c.x, d.x, t), y: blend(a.y, b.y, c.y, d.y, t) };
  });
}

/** The position at each tick. It is lazy so that the reader can give up on a path that is too long. */
function* travel(stops: readonly Stop[], loops: boolean): Generator<Point> {
  const stopAt = (index: number): Stop | undefined => stops[loops ? (index + stops.length) % stops.length : index];
  let here: Point = stops[0]!;
  let speed = stopAt(1)?.speed ?? 0;
  let stride = speed;
  yield here;
  for (const [index, from] of stops.entries()) {
    for (let tick = 0; tick < from.wait; tick++) yield from;
    const to = stopAt(index + 1);
    if (!to) return;
    const easing = to.speed / EASING_TICKS;
    if (from.wait) stride = speed = easing;
    const before = from.wait ? from : (stopAt(index - 1) ?? from);
    for (const next of curve(before, from, to, to.wait ? to : (stopAt(index + 2) ?? to))) {
      for (let gap = distance(here, next); gap >= stride; gap = distance(here, next)) {
        here = { x: here.x + ((next.x - here.x) * stride) / gap, y: here.y + ((next.y - here.y) * stride) / gap };
        yield here;
        const braking = to.wait ? Math.sqrt(2 * easing * distance(here, to)) + easing : Infinity;
        stride = speed = Math.min(approach(speed, to.speed, easing), braking);
      }
      stride -= distance(here, next);
      here = next;
    }
  }
}

function readStops(span: Span): { stops: Stop[]; ending: Path['ending'] } {
  const words = wordsOf(span, /[^\s,=()]+/g).reverse();
  const stops: Stop[] = [];
  let speed = DEFAULT_SPEED;
  for (let word = words.pop(); word; word = words.pop()) {
    const keyword = /^[a-z]/i.test(word.text) && readChoice(word, 'word', ['speed', 'wait', 'loop', 'dive']);
    if (keyword === 'loop' || keyword === 'dive') {
      if (words.length > 0) throw new FileError(word, `"${keyword}" must be the last word of a path.`);
      return { stops, ending: keyword };
    }
    const next = words.pop();
    if (!next) throw new FileError(word, keyword ? `Put a number after "${keyword}".` : 'Write each point as x,y.');
    if (keyword === 'speed') speed = readNumber(next, 'speed', 0.05, 20);
    else if (keyword === 'wait') {
      if (stops.length === 0) throw new FileError(word, 'Put the point to wait at before "wait".');
      stops.at(-1)!.wait += readSeconds(next, 'wait', 0, MAX_SECONDS);
    } else {
      const x = readNumber(word, 'x', -FARTHEST_PIXELS, FARTHEST_PIXELS);
      stops.push({ x, y: readNumber(next, 'y', -FARTHEST_PIXELS, FARTHEST_PIXELS), speed, wait: 0 });
      if (stops.length > MAX_POINTS) throw new FileError(word, `A path may have at most ${MAX_POINTS} points.`);
    }
  }
  return { stops, ending: 'coast' };
}

/**
 * Reads a path such as `40,-10 60,90 wait 2 speed 3 250,140`: a smooth curve through the points, at 2 pixels a tick
 * until a `speed` says otherwise. `wait` eases to a stop for that many seconds. It may end with `loop` or `dive`.
 */
export function readPath(span: Span): Path {
  const { stops, ending } = readStops(span);
  if (stops.length === 0) throw new FileError(span, 'A path needs at least one point, as in 120,-10.');
  const points: Point[] = [];
  for (const point of travel(stops, ending === 'loop')) {
    if (points.push(point) > MAX_SECONDS * USUAL_TICKS_PER_SECOND) {
      throw new FileError(span, `A path may take at most ${MAX_SECONDS} seconds. Shorten it or raise its speed.`);
    }
  }
  if (points.length === 1) points.push(points[0]!);
  return { x: Float32Array.from(points, ({ x }) => x), y: Float32Array.from(points, ({ y }) => y), ending };
}

/** Where a path has got to after `age` ticks, which need not be whole. */
export function pointOnPath({ x, y, ending }: Path, age: number): Point {
  const time = ending === 'loop' ? age % x.length : age;
  const from = Math.min(Math.floor(time), x.length - (ending === 'loop' ? 1 : 2));
  const to = (from + 1) % x.length;
  const part = time - from;
  return { x: x[from]! + (x[to]! - x[from]!) * part, y: y[from]! + (y[to]! - y[from]!) * part };
}
