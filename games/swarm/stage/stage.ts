import type { Pattern } from 'tamaya/patterns';
import type { BossAttack, FightPlan, Flight, Path } from 'tamaya/stages';
import type { Anatomy } from '../content/anatomy.ts';
import type { EnemyKind } from '../content/enemies.ts';

export const SCREEN = { width: 240, height: 320 };
export const TICKS_PER_SECOND = 60;
/** From this many scrolled pixels on, every scenery repeats its boss arena. */
export const ARENA_START = 3200;
export const SCENERIES = ['meadow', 'pond', 'forest', 'tunnels', 'hive'] as const;
export const ITEM_KINDS = ['power', 'bomb', 'life', 'score'] as const;

export type ItemKind = (typeof ITEM_KINDS)[number];

/** One enemy of a wave. */
export interface Spawn {
  readonly name: string;
  readonly kind: EnemyKind;
  readonly flight: Flight;
  readonly fire: string | undefined;
  readonly drop: ItemKind | undefined;
}

export interface Attack extends BossAttack {
  readonly name: string;
  readonly path: Path;
  readonly fire: string | undefined;
  /** What the first and second pairs of limbs fire, while they last. */
  readonly limbs: readonly (string | undefined)[];
  readonly tail: string | undefined;
  /** Enemies that it calls in, over and over. */
  readonly waves: readonly Cue[];
  readonly drop: ItemKind | undefined;
}

export interface BossPlan extends FightPlan {
  readonly name: string;
  /** The name of its sprite. */
  readonly body: string;
  readonly anatomy: Anatomy;
  /** For each pair of limbs, the health of either one. */
  readonly limbHealth: readonly number[];
  /** How many segments trail behind it. */
  readonly tail: number;
  readonly attacks: readonly Attack[];
  /** Its fall ends the stage. False for a midboss. */
  readonly final: boolean;
}

/** The state may not share objects with the content, so `spawn` and `boss` are indices into the `Cast`. */
export type Cue = { readonly tick: number } & (
  | { readonly kind: 'enemy'; readonly spawn: number }
  | { readonly kind: 'boss'; readonly boss: number }
  | { readonly kind: 'scroll'; readonly speed: number }
);

/** Everyone who appears in any stage, and all that they fire. */
export interface Cast {
  readonly spawns: Spawn[];
  readonly bosses: BossPlan[];
  readonly patterns: Record<string, Pattern>;
  /** The length of every path so far, which is what they cost in memory. */
  pathTicks: number;
}

/** An attack, and where in its stage to find it. */
export interface StageAttack {
  readonly tick: number;
  readonly boss: BossPlan;
  readonly index: number;
}

export interface Stage {
  readonly name: string;
  readonly scenery: (typeof SCENERIES)[number];
  readonly cues: readonly Cue[];
  /** Those of its midbosses and its boss, in order. */
  readonly attacks: readonly StageAttack[];
}
