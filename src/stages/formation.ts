import { cos, directionTo, type Point, sin, velocity } from '../sim/maths.ts';
import { readChoice, type Span } from '../text/sections.ts';
import { readCount, readNumber, readSeconds } from '../text/words.ts';
import { FARTHEST_PIXELS, type Path, pointOnPath } from './path.ts';

/** The settings that `readFormation` understands, for `readRow`. */
export const FORMATION_KEYS = ['x', 'y', 'count', 'every', 'form', 'gap', 'speed', 'side'] as const;

/** The shapes that a wave can fly in. */
export const FORMS = ['file', 'line', 'vee', 'ring', 'wheel', 'flock'] as const;

/** How one member of a formation follows its path. */
export interface Flight {
  readonly path: Path;
  /** Ticks after the wave's own time that it sets off. */
  readonly delay: number;
  /** Added to the path, after any mirroring. */
  readonly shift: Point;
  readonly mirrored: boolean;
  /** Multiplies the path's own speed. */
  readonly speed: number;
  readonly form: (typeof FORMS)[number];
  /** In a ring, a wheel or a flock: its distance from the path, and its direction from it at first. */
  readonly orbit: number;
  readonly bearing: number;
}

/** Something that `fly` moves. `vx` and `vy` are its last step. */
export interface Flyer extends Point {
  vx: number;
  vy: number;
  age: number;
}

const MAX_MEMBERS = 64;
const USUAL_TICKS_APART: Partial<Record<Flight['form'], number>> = { file: 15, flock: 5 };
const WHIRL_DEGREES_PER_TICK = 2;
/** A flock starts as a point, so that none of it appears on screen, and takes this long to spread. */
const SPREADING_TICKS = 24;
/** The turn between neighbours that fills a disc most evenly. */
const GOLDEN_ANGLE = 137.5;
const LEAST_DIVE_SPEED = 2.5;

/** The flights of a whole wave. Mirror images are taken about the middle of a screen of that width. */
export function readFormation(
  path: Path,
  settings: Partial<Record<(typeof FORMATION_KEYS)[number], Span>>,
  screenWidth: number,
): Flight[] {
  const form = settings.form ? readChoice(settings.form, 'form', FORMS) : 'file';
  const side = settings.side ? readChoice(settings.side, 'side', ['same', 'other', 'both']) : 'same';
  const count = settings.count ? readCount(settings.count, 'count', 1, MAX_MEMBERS) : 1;
  const gap = settings.gap ? readNumber(settings.gap, 'gap', -200, 200) : 20;
  const speed = settings.speed ? readNumber(settings.speed, 'speed', 0.1, 10) : 1;
  const usualDelay = USUAL_TICKS_APART[form] ?? 0;
  const every = settings.every ? readSeconds(settings.every, 'time between members', 0, 20) : usualDelay;
  const [startX = 0, startY = 0] = (['x', 'y'] as const).map((axis) =>
    settings[axis] ? readNumber(settings[axis], axis, -FARTHEST_PIXELS, FARTHEST_PIXELS) - path[axis][0]! : 0,
  );
  const member = (index: number, mirrored: boolean): Flight => {
    const across = form === 'line' || form === 'vee' ? (index - (count - 1) / 2) * gap : 0;
    const x = startX + across;
    const y = startY - (form === 'vee' ? Math.abs(across) * 0.8 : 0);
    const shift = { x: mirrored ? screenWidth - x : x, y };
    const flight = { path, delay: index * every, shift, mirrored, speed, form };
    if (form === 'flock')
      return { ...flight, orbit: gap * Math.sqrt((((index * 3) % 8) + 1) / 8), bearing: index * GOLDEN_ANGLE };
    return { ...flight, orbit: form === 'ring' || form === 'wheel' ? gap : 0, bearing: (index * 360) / count };
  };
  const sides = side === 'both' ? [false, true] : [side === 'other'];
  return Array.from({ length: count }, (_, index) => sides.map((mirrored) => member(index, mirrored))).flat();
}

function positionAt({ path, shift, mirrored, speed, form, orbit, bearing }: Flight, age: number): Point {
  const point = pointOnPath(path, age * speed);
  if (orbit) {
    const direction = bearing + (form === 'ring' ? 0 : age * WHIRL_DEGREES_PER_TICK);
    const reach = form === 'flock' ? orbit * Math.min(age / SPREADING_TICKS, 1) : orbit;
    point.x += sin(direction) * reach;
    point.y -= cos(direction) * reach;
  }
  point.x = shift.x + (mirrored ? -point.x : point.x);
  point.y += shift.y;
  return point;
}

/** A flyer at the start of its flight. */
export function takeOff(flight: Flight): Flyer {
  const { x, y } = positionAt(flight, 0);
  return { x, y, vx: 0, vy: 0, age: 0 };
}

/** Moves a flyer by one tick's step, so that scrolling can be added to it. A path that dives heads for `target`. */
export function fly(flyer: Flyer, flight: Flight, target: Point): void {
  const diveAge = flight.path.ending === 'dive' ? Math.ceil(flight.path.x.length / flight.speed) : Infinity;
  if (flyer.age < diveAge) {
    const from = positionAt(flight, flyer.age);
    const to = positionAt(flight, flyer.age + 1);
    flyer.vx = to.x - from.x;
    flyer.vy = to.y - from.y;
  } else if (flyer.age === diveAge) {
    const speed = Math.max(Math.sqrt(flyer.vx * flyer.vx + flyer.vy * flyer.vy), LEAST_DIVE_SPEED * flight.speed);
    ({ x: flyer.vx, y: flyer.vy } = velocity(directionTo(flyer, target), speed));
  }
  flyer.x += flyer.vx;
  flyer.y += flyer.vy;
  flyer.age++;
}
