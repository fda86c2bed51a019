/** What a value may be: a number in a range, a list of up to `MAX_LIST_LENGTH` values, or an object of them. */
type Limit = Range | readonly [Limit] | { readonly [key: string]: Limit };
type Range = readonly [least: number, most: number];

type Allowed<Limits> = Limits extends Range
  ? number
  : Limits extends readonly [infer Item]
    ? readonly Allowed<Item>[]
    : { readonly [Key in keyof Limits]: Allowed<Limits[Key]> };

const MAX_LIST_LENGTH = 16;

const SPEED = [0.01, 16] as const;
const TICKS = [1, 1e6] as const;
const POINTS = [0, 1e9] as const;
const FRACTION = [0, 1] as const;
const SIZE = [1, 48] as const;
const HEIGHT = [16, 200] as const;
const SPACING = [8, 1e6] as const;
const OFFSET = [-1000, 1000] as const;
const BOX = { x: [-16, 16], y: [-16, 16], width: SIZE, height: SIZE } as const;

/** Tuning comes back in replay files, so the limits keep every tick short and every number finite. */
const LIMITS = {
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
  fuel: { ticksByLoop: [TICKS], refill: FRACTION, alarmBelow: FRACTION, alarmTicks: TICKS },
  rocket: { climbSpeed: SPEED, leastOffset: OFFSET, mostOffset: OFFSET },
  ufo: { spacing: SPACING, speed: SPEED, weave: [0, 100], weaveTicks: [30, 1e6], followSpeed: SPEED },
  fireball: { spacing: SPACING, speed: [1, 16], highest: HEIGHT, lowest: HEIGHT },
  points: { rocket: POINTS, flyingRocket: POINTS, tank: POINTS, mystery: [POINTS], ufo: POINTS, base: POINTS },
  bodies: { ship: [BOX], rocket: [BOX], tank: [BOX], mystery: [BOX], base: [BOX], ufo: [BOX], fireball: [BOX] },
} as const satisfies Limit;

/** Every number in the rules. Distances are pixels and speeds are pixels a tick. */
export type Tuning = Allowed<typeof LIMITS>;

function check(value: unknown, limit: Limit, path: string): void {
  const refuse = (expected: string): never => {
    throw new RangeError(`Cavern's ${path} must be ${expected}.`);
  };
  if (!Array.isArray(limit)) {
    if (typeof value !== 'object' || value === null) refuse('an object');
    for (const [key, inner] of Object.entries(limit)) {
      check((value as Record<string, unknown>)[key], inner, `${path}.${key}`);
    }
  } else if (limit.length === 2) {
    const [least, most] = limit;
    if (typeof value !== 'number' || !(value >= least && value <= most)) refuse(`a number from ${least} to ${most}`);
  } else if (Array.isArray(value) && value.length >= 1 && value.length <= MAX_LIST_LENGTH) {
    for (const [index, item] of value.entries()) check(item, limit[0], `${path}[${index}]`);
  } else refuse(`a list of 1 to ${MAX_LIST_LENGTH} items`);
}

/** Returns tuning that is complete and within its limits, and otherwise throws, naming the first faulty field. */
export function checkTuning(value: unknown): Tuning {
  check(value, LIMITS, 'tuning');
  return value as Tuning;
}
