import { childrenOf, type Element } from './element.ts';

/**
 * A number, or a sum such as `'12 + $rank * 12'`. It may use `$rank`, `$rand`, and `$i`: how many passes the nearest
 * repeat around it has already made.
 */
export type Amount = number | string;

/** Degrees clockwise: 0 is up and 180 down. Or counted from the target, the firer's own direction or the last shot. */
export type Direction = Amount | { aim: Amount } | { relative: Amount } | { sequence: Amount };

/** Pixels a tick. Or counted from the firer's own speed or the last shot's. */
export type Speed = Amount | { relative: Amount } | { sequence: Amount };

/** One thing that an emitter or a bullet does. Lists may nest. */
export type Step = Element | readonly Step[];

/** What to fire. */
export interface Shot {
  /** At the target unless given. */
  direction?: Direction;
  /** 1 unless given. For a laser it is the sweep in degrees a tick, and 0 unless given. */
  speed?: Speed;
  /** That of the emitter, or of the bullet that fires it, unless given. */
  style?: string;
  /** Where it leaves from, in pixels from the firer. */
  offset?: { x?: Amount; y?: Amount };
  /** Fires `count` at once on each line, each `faster` than the last. */
  stack?: { count: Amount; faster: Amount };
  /** What each bullet then does. */
  script?: Step;
}

const flatten = (step: Step): Element[] => ('tag' in step ? [step] : step.flatMap(flatten));

const node = (tag: string, ...children: Step[]): Element => ({ tag, children: flatten(children) });

function value(tag: string, amount: Direction | undefined): Step {
  if (amount === undefined) return [];
  const [type, sum] = typeof amount === 'object' ? Object.entries(amount)[0]! : ['absolute', amount];
  return { tag, type, text: String(sum) };
}

function volley({ direction, speed, style, offset, stack, script }: Shot, count?: Amount, spread?: Amount): Step {
  const bullet = node('bullet', script ? node('action', script) : []);
  return node(
    'fire',
    [value('direction', direction), value('speed', speed), value('count', count), value('spread', spread)],
    [value('ranks', stack?.count), value('speedStep', stack?.faster), value('x', offset?.x), value('y', offset?.y)],
    style === undefined ? bullet : { ...bullet, label: style },
  );
}

/** A whole pattern, which runs its steps in order. It is data that JSON can hold: put it in the game's content. */
export function pattern(...steps: Step[]): Element {
  return node('bulletml', { ...node('action', steps), label: 'top' });
}

/** A pattern that runs several patterns side by side from one emitter. */
export function together(...patterns: Element[]): Element {
  const tops = patterns.flatMap(childrenOf).map((action, index) => ({ ...action, label: `top${index + 1}` }));
  return node('bulletml', tops);
}

/** Fires one bullet. */
export function fire(shot: Shot = {}): Step {
  return volley(shot);
}

/** Fires one bullet at the target. */
export function aimed(shot: Omit<Shot, 'direction'> = {}): Step {
  return volley(shot);
}

/** Fires `count` bullets evenly all round, one of them in the shot's direction. */
export function ring(count: Amount, shot: Shot = {}): Step {
  return volley(shot, count, 360);
}

/** Fires `count` bullets that span `degrees`, centred on the shot's direction. */
export function fan(count: Amount, degrees: Amount, shot: Shot = {}): Step {
  return volley(shot, count, degrees);
}

/** The shape of a `spiral`. */
export interface Spiral extends Omit<Shot, 'direction'> {
  /** Degrees from one ring to the next. */
  turn: Amount;
  /** Ticks from one ring to the next. */
  every: Amount;
  /** Bullets in each ring. 1 unless given. */
  arms?: Amount;
  /** How many rings. Endless unless given. */
  times?: Amount;
  /** The direction of the first. 180 unless given. */
  from?: Amount;
}

/** Fires rings, each turned further than the last. */
export function spiral({ turn, every, arms = 1, times, from = 180, ...shot }: Spiral): Step {
  const direction = `(${from}) + $i * (${turn})`;
  return node('loop', value('times', times), ring(arms, { ...shot, direction }), wait(every));
}

/** Pauses the script. Fractions of a tick are dropped. */
export function wait(ticks: Amount): Step {
  return value('wait', ticks);
}

/** Runs steps that many times; not at all if it is less than 1. */
export function repeat(times: Amount, ...steps: Step[]): Step {
  return node('loop', value('times', times), steps);
}

/** Runs steps again and again. One of them must wait. */
export function forever(...steps: Step[]): Step {
  return node('loop', steps);
}

/** Starts to turn the shorter way to a direction, and goes straight on. `{ sequence: n }` turns n degrees a tick. */
export function changeDirection(direction: Direction, ticks: Amount = 1): Step {
  return node('changeDirection', value('direction', direction), value('term', ticks));
}

/** Starts to change speed, and goes straight on. `{ sequence: n }` gains n a tick. */
export function changeSpeed(speed: Speed, ticks: Amount = 1): Step {
  return node('changeSpeed', value('speed', speed), value('term', ticks));
}

/** Starts to change a drift that is added to the movement, as for gravity or wind, and goes straight on. */
export function accel({ x, y }: { x?: Speed; y?: Speed }, ticks: Amount = 1): Step {
  return node('accel', value('horizontal', x), value('vertical', y), value('term', ticks));
}

/** Removes the bullet, or ends the emitter, at the end of this tick. */
export function vanish(): Step {
  return node('vanish');
}
