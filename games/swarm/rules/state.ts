import type { BulletStyles, Context, Phased, Point, TextFile } from 'tamaya';
import type { Barrage, Emitter, PatternSource } from 'tamaya/patterns';
import type { Fight, Flyer, Item } from 'tamaya/stages';
import type { Anatomy } from '../content/anatomy.ts';
import type { EnemyKind } from '../content/enemies.ts';
import type { ShipKind } from '../content/ships.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Cast, ItemKind, Stage } from '../stage/stage.ts';

/** The content as a replay stores it. */
export interface Source {
  tuning: Tuning;
  ships: Record<string, ShipKind>;
  enemies: Record<string, EnemyKind>;
  anatomy: Record<string, Anatomy>;
  bullets: BulletStyles;
  patterns: Record<string, PatternSource>;
  /** Files whose paths, patterns, waves and bosses every stage may use. */
  library: TextFile[];
  stages: TextFile[];
}

export interface Content extends Tuning, Cast {
  readonly ships: Readonly<Record<string, ShipKind>>;
  readonly bullets: BulletStyles;
  readonly stages: readonly Stage[];
}

export type Tick = Context<Content>;

/** `struck` is the moment in which a bomb still saves it, and `out` is waiting for a continue. */
export interface Ship extends Point, Phased<'flying' | 'struck' | 'dead' | 'out'> {
  /** 0 or 1. */
  player: number;
  kind: string;
  vx: number;
  vy: number;
  /** Its sideways movement, smoothed, whether by buttons or by touch. */
  lean: number;
  /** It has been steered by touch. */
  dragged: boolean;
  shotTick: number;
  /** Eases from 0 to 1 while `focus` is held. */
  focus: number;
  /** From 0 to 3. */
  power: number;
  lives: number;
  bombs: number;
  score: number;
  /** Grazes towards the multiplier. */
  charge: number;
  /** Each of these counts ticks down to 0. */
  chargeHold: number;
  reload: number;
  shield: number;
  bomb: number;
}

export interface Shot extends Point {
  vx: number;
  vy: number;
  damage: number;
  player: number;
  sprite: string;
}

/** Anything that can be shot. */
export interface Target extends Point {
  health: number;
  /** The tick when it was last hit, and by which player. */
  hitTick: number;
  hitBy: number;
  gun: Emitter | undefined;
}

export interface Enemy extends Target, Flyer {
  spawn: number;
  radius: number;
}

interface Segment extends Point {
  gun: Emitter | undefined;
}

export interface Boss extends Target, Fight {
  plan: number;
  /** Left then right, for each pair in its anatomy. */
  limbs: Target[];
  tail: Segment[];
  /** No life or bomb has been spent on this attack. */
  clean: boolean;
  /** Divides the damage that it takes. */
  armour: number;
  /** Rises by one for each tick that a ship is at point-blank range, and falls more slowly. */
  anger: number;
}

/** A stretch of one stage. A campaign, a practice and a daily run are all lists of these. */
export interface Leg {
  stage: number;
  /** Ticks on the stage's timeline. */
  from: number;
  to: number;
  /** The one attack to fight, or -1 for all. */
  attack: number;
}

/** Cancelled bullets on their way to being score. Only their look is left: the points are already given. */
interface Sparks {
  tick: number;
  /** x and y in turn. */
  from: Int16Array;
  /** False if they were lost with a life, and so only fade. */
  collected: boolean;
}

/** How the present stage has gone. */
export interface Tally {
  enemies: number;
  kills: number;
  grazes: number;
  misses: number;
}

export interface World extends Phased<'waves' | 'warning' | 'fight' | 'tally'> {
  ships: Ship[];
  shots: Shot[];
  enemies: Enemy[];
  boss: Boss | undefined;
  bullets: Barrage;
  /** The tick when enemy fire last made a sound. */
  heard: number;
  items: Item<ItemKind>[];
  sparks: Sparks | undefined;
  /** x, and y on the ground, in turn. */
  wrecks: number[];
  /** The first is being played. */
  legs: Leg[];
  /** It is a run through several whole stages, which earns the ending. */
  campaign: boolean;
  /** The tick on the stage's timeline. It stands still for a boss. */
  clock: number;
  /** The tick when this leg began. */
  began: number;
  scroll: number;
  scrollSpeed: number;
  /** The speed that the scrolling is easing towards. */
  scrollGoal: number;
  tally: Tally;
  rank: number;
  toughness: number;
}
