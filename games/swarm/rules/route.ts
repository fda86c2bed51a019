import type { Random, Setup } from 'tamaya';
import type { Stage, StageAttack } from '../stage/stage.ts';
import type { Content, Leg } from './state.ts';

/** A stage with no boss at its end stops this long after its last cue. */
const RUN_OUT_TICKS = 480;

function wholeStage(stage: number, { cues }: Stage): Leg {
  return { stage, from: 0, to: cues.at(-1)!.tick + RUN_OUT_TICKS, attack: -1 };
}

function oneAttack(stage: number, { tick, index }: StageAttack): Leg {
  return { stage, from: tick, to: tick + 1, attack: index };
}

/** From every stage, in a shuffled order: a passage of its waves that no boss interrupts, then one of its attacks. */
function dailyLegs({ stages, daily }: Content, random: Random): Leg[] {
  const order = stages.map((stage, index) => ({ stage, index, lot: random.next() })).sort((a, b) => a.lot - b.lot);
  return order.flatMap(({ stage: { cues, attacks }, index }) => {
    const starts = cues.filter(
      ({ tick }) =>
        tick + daily.passageTicks <= cues.at(-1)!.tick &&
        attacks.every((attack) => attack.tick < tick || attack.tick >= tick + daily.passageTicks),
    );
    const from = starts.length > 0 ? random.pick(starts).tick : 0;
    const passage = { stage: index, from, to: from + daily.passageTicks, attack: -1 };
    return attacks.length > 0 ? [passage, oneAttack(index, random.pick(attacks))] : [passage];
  });
}

function pick<Item>(items: readonly Item[], number: number, what: string): Item {
  const item = items[number - 1];
  if (!item) throw new RangeError(`There is no ${what} ${number}: there are ${items.length}.`);
  return item;
}

/** What the options ask to play. */
export function planLegs({ content, options, random }: Setup<Content>): Leg[] {
  if (options.mode === 'daily') {
    // Two rounds, so that even the quickest player runs out of time first.
    return [...dailyLegs(content, random), ...dailyLegs(content, random)];
  }
  if (options.stage === 'all' && options.attack === 'all')
    return content.stages.map((stage, at) => wholeStage(at, stage));
  const number = options.stage === 'all' ? 1 : Number(options.stage);
  const stage = pick(content.stages, number, 'stage');
  if (options.attack === 'all') return [wholeStage(number - 1, stage)];
  return [oneAttack(number - 1, pick(stage.attacks, Number(options.attack), 'attack'))];
}
