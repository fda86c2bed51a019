import { type Phased, phases } from '../kit/phases.ts';

/** One attack of a boss. It ends when its health is shot away or its time is up. */
export interface BossAttack {
  readonly health: number;
  readonly ticks: number;
}

/** What a boss fight is made of. */
export interface FightPlan {
  readonly attacks: readonly BossAttack[];
  /** How long the boss takes to enter, and to recover between attacks. */
  readonly restTicks: number;
  /** How long its death lasts. */
  readonly fallTicks: number;
}

/** Where a boss fight has got to. Take damage off `health` while the phase is `attacking`. */
export interface Fight extends Phased<'resting' | 'attacking' | 'falling' | 'gone'> {
  /** The index of the attack in progress, or of the next one while resting. */
  attack: number;
  /** The index of the attack that ends the fight. */
  last: number;
  health: number;
}

/** A fight through the attacks from `first` to `last`: all of them unless given, or a single one for practice. */
export function startFight({ attacks }: FightPlan, first = 0, last = attacks.length - 1): Fight {
  return { phase: 'resting', age: 0, attack: first, last, health: attacks[first]!.health };
}

/** What has just happened: an attack `began`, was `broken` by damage or `outlasted`, or the boss is `gone`. */
export type FightNews = 'began' | 'broken' | 'outlasted' | 'gone';

const step = /* @__PURE__ */ phases<Fight, FightPlan, void>({
  resting: ({ age }, { restTicks }) => (age + 1 >= restTicks ? 'attacking' : undefined),
  attacking: ({ age, attack, last, health }, { attacks }) => {
    if (health <= 0 || age + 1 >= attacks[attack]!.ticks) return attack === last ? 'falling' : 'resting';
  },
  falling: ({ age }, { fallTicks }) => (age + 1 >= fallTicks ? 'gone' : undefined),
  gone: () => {},
});

/** Moves a fight on by one tick, and says so if its phase changed. */
export function stepFight(fight: Fight, plan: FightPlan): FightNews | undefined {
  const { phase, health } = fight;
  step(fight, plan);
  if (fight.phase === phase) return undefined;
  if (fight.phase === 'resting') fight.health = plan.attacks[++fight.attack]!.health;
  if (phase === 'attacking') return health <= 0 ? 'broken' : 'outlasted';
  return phase === 'resting' ? 'began' : 'gone';
}
