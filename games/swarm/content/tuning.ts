/** The numbers of the rules, in pixels and ticks. */
export const TUNING = {
  /** `rank` is `$rank` in patterns, and `health` multiplies every enemy's. With `autoBomb`, a hit spends every bomb before a life. */
  difficulties: {
    easy: { rank: 0, health: 0.9, lives: 5, autoBomb: true },
    normal: { rank: 0.5, health: 1, lives: 3, autoBomb: false },
    hard: { rank: 1, health: 1, lives: 3, autoBomb: false },
  },
  ship: {
    hitRadius: 2,
    /** With inertia on, how much the speed may change in a tick. */
    acceleration: 0.22,
    /** A bomb this many ticks after a hit still saves the life. */
    graceTicks: 8,
    respawnTicks: 50,
    shieldTicks: 190,
    bombs: 3,
    mostBombs: 6,
    mostLives: 7,
    pointsPerLife: 500_000,
    continueTicks: 600,
  },
  shot: { speed: 11, radius: 5, reloadTicks: 2 },
  bomb: { ticks: 90, damagePerTick: 2.5, shieldTicks: 160 },
  /** Every `perLevel` grazes raise the multiplier by one. It decays once `holdTicks` pass without a graze. */
  graze: { radius: 15, points: 20, perLevel: 8, mostMultiplier: 8, holdTicks: 60, decayPerTick: 0.08 },
  items: { fallSpeed: 0.9, magnetRadius: 42 },
  /** Each holds its fire nearer than this to a ship, a boss measuring from its edge. Enemies also do below `lowestY`. */
  fire: { pointBlank: 52, bossPointBlank: 26, limbPointBlank: 30, bulletPointBlank: 22, lowestY: 220 },
  /** An enemy of this radius or more turns the bullets within `reach` into score as it dies. */
  bigKill: { radius: 14, reach: 56 },
  points: {
    item: 200,
    spareItem: 2000,
    spark: 10,
    limb: 3000,
    attack: 10_000,
    midboss: 5000,
    boss: 20_000,
    perSecondLeft: 500,
    perPercentKilled: 200,
    noMiss: 30_000,
  },
  stage: { scrollSpeed: 0.5, warningTicks: 190, tallyTicks: 270, endingTicks: 600 },
  /** A boss crowded for `patienceTicks` makes its point-blank range deadly, so that silencing it is no way to win. */
  boss: { patienceTicks: 75, restTicks: 100, fallTicks: 200, midbossFallTicks: 80 },
  daily: { ticks: 7200, passageTicks: 840 },
};

export type Tuning = typeof TUNING;
