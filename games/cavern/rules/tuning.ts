import type { Limit } from 'tamaya/text';

/** The shape of the values that some limits allow. */
type Allowed<Limits> = Limits extends readonly [number, number]
  ? number
  : Limits extends readonly [infer Item, number, number]
    ? readonly Allowed<Item>[]
    : { readonly [Key in keyof Limits]: Allowed<Limits[Key]> };

const SPEED = [0.01, 16] as const;
const TICKS = [1, 1e6] as const;
const POINTS = [0, 1e9] as const;
const FRACTION = [0, 1] as const;
const SIZE = [1, 48] as const;
const HEIGHT = [16, 200] as const;
const SPACING = [8, 1e6] as const;
const OFFSET = [-1000, 1000] as const;
const BOX = { x: [-16, 16], y: [-16, 16], width: SIZE, height: SIZE } as const;
const BODY = [BOX, 1, 16] as const;

/** Tuning comes back in replay files, so the limits keep every tick short and every number finite. */
export const TUNING_LIMITS = {
  scrollSpeed: SPEED,
  lives: [1, 99],
  extraLifeScore: POINTS,
  respawnTicks: TICKS,
  clearTicks: TICKS,
  ship: {
    width: SIZE,
    height: SIZE,
    restLeft: [0, 100],
    highestTop: [16, 100],
    forwardSpeed: SPEED,
    verticalSpeed: SPEED,
  },
  shot: { most: [0, 64], repeatTicks: TICKS, speed: SPEED, body: BOX },
  bomb: {
    most: [0, 64],
    repeatTicks: TICKS,
    throwSpeed: SPEED,
    drag: SPEED,
    gravity: SPEED,
    fallSpeed: SPEED,
    body: BOX,
  },
  fuel: { ticksByLoop: [TICKS, 1, 16], refill: FRACTION, alarmBelow: FRACTION, alarmTicks: TICKS },
  rocket: { climbSpeed: SPEED, leastOffset: OFFSET, mostOffset: OFFSET },
  ufo: { spacing: SPACING, speed: SPEED, weave: [0, 100], weaveTicks: [30, 1e6], followSpeed: SPEED },
  fireball: { spacing: SPACING, speed: [1, 16], highest: HEIGHT, lowest: HEIGHT },
  points: { rocket: POINTS, flyingRocket: POINTS, tank: POINTS, mystery: [POINTS, 1, 16], ufo: POINTS, base: POINTS },
  bodies: { ship: BODY, rocket: BODY, tank: BODY, mystery: BODY, base: BODY, ufo: BODY, fireball: BODY },
} as const satisfies Limit;

/** Every number in the rules. Distances are pixels and speeds are pixels a tick. */
export type Tuning = Allowed<typeof TUNING_LIMITS>;
