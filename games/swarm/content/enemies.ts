/** A kind of enemy. Its name is also its sprite's. */
export interface EnemyKind {
  health: number;
  /** For shots. A ship crashes only into the inner half. */
  radius: number;
  points: number;
  /** The pattern that it fires, unless its wave names another. */
  fire: string;
  /** It scrolls with the ground, and ships fly over it. */
  ground: boolean;
  /** It faces the way it is going. */
  turns: boolean;
  /** How many score items it leaves. */
  gems: number;
}

const air = { ground: false, turns: false, gems: 0 };
const land = { ground: true, turns: false, gems: 1 };

export const ENEMIES: Record<string, EnemyKind> = {
  // Pressure: weak and many, and their aimed fire keeps the ship moving.
  gnat: { ...air, health: 1, radius: 7, points: 100, fire: 'spit', turns: true },
  fly: { ...air, health: 6, radius: 8, points: 200, fire: 'stutter' },
  mosquito: { ...air, health: 3, radius: 8, points: 200, fire: 'sting', turns: true },
  bee: { ...air, health: 5, radius: 9, points: 300, fire: 'volley', turns: true },
  aphid: { ...land, health: 2, radius: 7, points: 100, fire: 'honeydew' },
  ant: { ...land, health: 4, radius: 8, points: 150, fire: 'formic', turns: true, gems: 0 },
  soldier: { ...land, health: 70, radius: 12, points: 1000, fire: 'salvo', gems: 2 },

  // Area denial: fixed patterns that close off part of the screen until their source is killed.
  ladybird: { ...air, health: 24, radius: 9, points: 500, fire: 'spots' },
  firefly: { ...air, health: 5, radius: 8, points: 300, fire: 'lantern' },
  damselfly: { ...air, health: 34, radius: 12, points: 800, fire: 'curtain' },
  butterfly: { ...air, health: 130, radius: 14, points: 2000, fire: 'wingFans', gems: 3 },
  moth: { ...air, health: 140, radius: 14, points: 2000, fire: 'dustSpiral', gems: 3 },
  snail: { ...land, health: 90, radius: 11, points: 1000, fire: 'shellSpiral', gems: 3 },
  skater: { ...land, health: 22, radius: 11, points: 500, fire: 'ripple' },
  puffball: { ...land, health: 26, radius: 10, points: 400, fire: 'spores' },
  grub: { ...land, health: 44, radius: 10, points: 600, fire: 'burp', gems: 4 },
  turret: { ...land, health: 36, radius: 10, points: 600, fire: 'hexagon' },

  // Duels: tough, and aimed at the ship.
  wasp: { ...air, health: 100, radius: 11, points: 1500, fire: 'lance', gems: 2 },
  frog: { ...land, health: 110, radius: 14, points: 1500, fire: 'tongue', gems: 3 },
  stag: { ...air, health: 300, radius: 17, points: 4000, fire: 'antlers', gems: 5 },
};
