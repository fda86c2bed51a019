import { type Input, input, type Random } from 'tamaya';

const FIRE = input(['fire']);
const ALL_BUTTONS = 127;
const ALL_BITS = 0xffff7f;

/** Ways to play, each with how likely it is to change its input in a tick. */
const MANNERS: readonly { change: number; next(random: Random): Input }[] = [
  { change: 1, next: (random) => random.integer(0, ALL_BUTTONS) },
  { change: 0.1, next: (random) => random.integer(0, ALL_BUTTONS) },
  { change: 0.05, next: (random) => random.integer(0, 15) | FIRE },
  { change: 0.01, next: (random) => random.integer(0, ALL_BUTTONS) },
  { change: 0.2, next: (random) => input(['fire'], random.between(-3, 3), random.between(-3, 3)) },
  { change: 0.5, next: (random) => random.integer(0, 0xffffff) & ALL_BITS },
  { change: 1, next: () => 0 },
];
const TICKS_IN_ONE_MANNER = 400;

/** One player's input, tick after tick: mashing, holding, dragging, flinging and resting by turns. */
export function randomHands(random: Random): () => Input {
  let manner = random.pick(MANNERS);
  let held = 0;
  return () => {
    if (random.chance(1 / TICKS_IN_ONE_MANNER)) manner = random.pick(MANNERS);
    if (random.chance(manner.change)) held = manner.next(random);
    return held;
  };
}
