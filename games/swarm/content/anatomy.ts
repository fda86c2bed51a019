/** A breakable limb on the screen's left. Its twin is at `-x`, flipped. Lengths are in pixels. */
export interface Limb {
  sprite: string;
  /** Drawn in the same place once the limb is broken. */
  stump: string;
  /** From the body's centre to the limb's. */
  x: number;
  y: number;
  radius: number;
  /** Whether the body is drawn over it. */
  behind: boolean;
}

/** A boss's hit circle and its limbs, in the order they are drawn. */
export interface Anatomy {
  radius: number;
  limbs: Limb[];
}

/** How each boss and midboss is put together, by the name of its body's sprite. */
export const anatomy = {
  grasshopper: {
    radius: 14,
    limbs: [{ sprite: 'grasshopper-part', stump: 'grasshopper-stump', x: -18, y: -12, radius: 10, behind: true }],
  },
  mantis: {
    radius: 20,
    limbs: [
      { sprite: 'mantis-part', stump: 'mantis-stump', x: -28, y: 32, radius: 15, behind: false },
      { sprite: 'mantis-part2', stump: 'mantis-stump2', x: -32, y: -26, radius: 17, behind: true },
    ],
  },
  crayfish: {
    radius: 14,
    limbs: [{ sprite: 'crayfish-part', stump: 'crayfish-stump', x: -18, y: 20, radius: 10, behind: false }],
  },
  dragonfly: {
    radius: 22,
    limbs: [
      { sprite: 'dragonfly-part', stump: 'dragonfly-stump', x: -35, y: 16, radius: 15, behind: true },
      { sprite: 'dragonfly-part2', stump: 'dragonfly-stump2', x: -34, y: -15, radius: 15, behind: true },
    ],
  },
  lunaMoth: {
    radius: 14,
    limbs: [{ sprite: 'lunaMoth-part', stump: 'lunaMoth-stump', x: -17, y: 12, radius: 11, behind: true }],
  },
  spider: {
    radius: 24,
    limbs: [
      { sprite: 'spider-part', stump: 'spider-stump', x: -26, y: 41, radius: 14, behind: true },
      { sprite: 'spider-part2', stump: 'spider-stump2', x: -32, y: -22, radius: 14, behind: true },
    ],
  },
  centipede: {
    radius: 14,
    limbs: [{ sprite: 'centipede-part', stump: 'centipede-stump', x: -18, y: 9, radius: 10, behind: true }],
  },
  antQueen: {
    radius: 24,
    limbs: [
      { sprite: 'antQueen-part', stump: 'antQueen-stump', x: -17, y: 53, radius: 11, behind: true },
      { sprite: 'antQueen-part2', stump: 'antQueen-stump2', x: -34, y: -26, radius: 14, behind: true },
    ],
  },
  hornetCaptain: {
    radius: 14,
    limbs: [{ sprite: 'hornetCaptain-part', stump: 'hornetCaptain-stump', x: -18, y: 20, radius: 9, behind: false }],
  },
  queenBee: {
    radius: 26,
    limbs: [
      { sprite: 'queenBee-part', stump: 'queenBee-stump', x: -32, y: 39, radius: 13, behind: true },
      { sprite: 'queenBee-part2', stump: 'queenBee-stump2', x: -37, y: -21, radius: 19, behind: true },
    ],
  },
} satisfies Record<string, Anatomy>;
