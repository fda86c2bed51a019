import { directionTo, distance, type Point } from 'tamaya';
import {
  type Amount,
  changeDirection,
  changeSpeed,
  fire,
  forever,
  type PatternSource,
  pattern,
  repeat,
  ring,
  type Shot,
  type Step,
  wait,
} from 'tamaya/patterns';

export type PatternTable = Record<string, PatternSource>;
type Look = Pick<Shot, 'style' | 'script'>;

/** How long a bullet from `slideTo` takes to get there. */
const SLIDE_TICKS = 44;
const ORIGIN = { x: 0, y: 0 };

const tidy = (value: number): number => Math.round(value * 1000) / 1000;

/** One amount on Easy, another on Hard, and halfway between on Normal. */
export function ranked(easy: number, hard: number): string {
  return `(${easy} + $rank * ${tidy(hard - easy)})`;
}

/** Three on Hard, and otherwise one. An aimed fan of two would miss a ship that stood still. */
export const ONE_OR_THREE = '1 + 2 * $rank * $rank';

/** Steps that Easy leaves out. */
export function fromNormal(...steps: Step[]): Step {
  return repeat('$rank + 0.5', steps);
}

/** Steps that only Hard has. */
export function onHard(...steps: Step[]): Step {
  return repeat('$rank', steps);
}

/** A pattern that pauses, and then does its steps again and again with `ticks` between. */
export function every(ticks: Amount, pause: Amount, ...steps: Step[]): ReturnType<typeof pattern> {
  return pattern(wait(pause), forever(steps, wait(ticks)));
}

/** Turns the firer, so that `relative` shots after it all share one aim. */
export function face(direction: Shot['direction'] = { aim: 0 }): Step {
  return [changeDirection(direction), wait(1)];
}

/** Turns at that many degrees a tick, and waits until the turn is done. */
export function swing(degreesPerTick: Amount, ticks: number): Step {
  return [changeDirection({ sequence: degreesPerTick }, ticks), wait(ticks)];
}

/** Slows to a halt over `ticks`, and waits until it has. */
export function halt(ticks: number): Step {
  return [changeSpeed(0, ticks), wait(ticks + 1)];
}

/** A bullet that slides `x` pixels sideways, stops, and then follows its script. */
export function slideTo(x: Amount, { style, script = [] }: Look): Step {
  return fire({ direction: 90, speed: `(${x}) / ${SLIDE_TICKS / 2}`, style, script: [halt(SLIDE_TICKS), script] });
}

/**
 * A ring bent into `lobes` like parts of `each` bullets. `speedAt` is given a sum that runs from -1 to 1 across a part.
 * `facing` is where the middle of the first part points.
 */
function lobed(lobes: Amount, each: Amount, facing: Facing, speedAt: (across: string) => string, look: Look): Step {
  const across = `(2 * $i / ${each} - 1)`;
  const turn = `${across} * 180 / ${lobes}`;
  const direction = facing === 'ahead' ? { relative: turn } : `${facing} + ${turn}`;
  return repeat(each, ring(lobes, { ...look, direction, speed: speedAt(across) }));
}

/** A direction, or the way that the firer faces. */
type Facing = number | 'ahead';

/** A ring with straight sides, whose middles move at `speed`. */
export function polygon(sides: number, perSide: Amount, facing: Facing, speed: Amount, look: Look): Step {
  const half = Math.PI / sides;
  // Sums have no trigonometry, so this is the start of the series for 1 / cos.
  const [square, fourth] = [tidy((half * half) / 2), tidy((half * half * half * half) / 4)];
  return lobed(
    sides,
    perSide,
    facing,
    (t) => `${speed} * (1 + ${t} * ${t} * (${square} + ${fourth} * ${t} * ${t}))`,
    look,
  );
}

/** A ring of rounded petals, whose tips move at `speed`. */
export function blossom(petals: Amount, perPetal: Amount, speed: Amount, look: Look): Step {
  return lobed(petals, perPetal, 'ahead', (t) => `${speed} * (1 - 0.3 * ${t} * ${t})`, look);
}

/** `copies` of a picture that grows as it flies. Each point is a movement a tick, with ahead of the firer as up. */
export function figure(copies: Amount, points: readonly Point[], look: Look): Step {
  return points.map((point) =>
    ring(copies, {
      ...look,
      direction: { relative: tidy(directionTo(ORIGIN, point)) },
      speed: tidy(distance(ORIGIN, point)),
    }),
  );
}
