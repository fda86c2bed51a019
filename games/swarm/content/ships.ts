/** One barrel. Any with an `x` has a twin on the other side. */
export interface Barrel {
  x: number;
  /** Degrees outwards from straight up. */
  angle: number;
  damage: number;
  /** The shot's sprite. */
  shot: string;
}

export interface ShipKind {
  /** Pixels a tick. */
  speed: number;
  focusedSpeed: number;
  /** The barrels at each power level. */
  levels: Barrel[][];
}

const wide = (x: number, angle: number, damage: number): Barrel => ({ x, angle, damage, shot: 'shot-wide' });
const narrow = (x: number, angle: number, damage: number): Barrel => ({ x, angle, damage, shot: 'shot-narrow' });
const heavy = (damage: number): Barrel => ({ x: 0, angle: 0, damage, shot: 'shot-heavy' });

export const SHIPS: Record<string, ShipKind> = {
  scarab: {
    speed: 2.1,
    focusedSpeed: 1.05,
    levels: [
      [wide(0, 0, 3), wide(6, 7, 2)],
      [wide(4, 0, 2.5), wide(9, 10, 1.5)],
      [heavy(3), wide(8, 7, 1.75), wide(18, 16, 1.5)],
      [heavy(3.5), wide(7, 5, 1.5), wide(14, 12, 1.25), wide(22, 21, 1)],
    ],
  },
  tiger: {
    speed: 2.9,
    focusedSpeed: 1.4,
    levels: [
      [narrow(4, 0, 3.75)],
      [heavy(4), narrow(7, 0, 2.5)],
      [heavy(5), narrow(7, 0, 1.5), narrow(16, 0, 1.25)],
      [heavy(5.5), narrow(6, 0, 1.5), narrow(12, 1, 1), narrow(19, 2, 1)],
    ],
  },
};
