import { unknownName } from '../../sim/unknown-name.ts';

/** One kind of bullet: how large it is to the rules, and how it looks. */
export interface BulletStyle {
  /** The hit radius in pixels, or half the width of a laser. At 0 it touches nothing, and needs a sprite to be seen. */
  readonly radius: number;
  /** The name of one of the game's sprites. Without it, the engine draws a bullet in `colour`. */
  readonly sprite?: string;
  /** The colour of a laser, or of a bullet that has no sprite. */
  readonly colour?: string;
  /** Turns the sprite, drawn pointing up, the way that the bullet is going. */
  readonly facing?: boolean;
  /** Spins the sprite by this many degrees a tick. */
  readonly spin?: number;
  /** Makes it a beam, which is harmless for `warningTicks` and then burns for `ticks`. */
  readonly laser?: { readonly length: number; readonly warningTicks: number; readonly ticks: number };
}

/** Every style that a pool can hold, by name. */
export type BulletStyles = Readonly<Record<string, BulletStyle>>;

/** A bullet's look has room for this many. */
const MAX_STYLES = 1024;

/** Styles by number, as the hot loops need them. */
export class StyleTable {
  readonly names: string[];
  readonly styles: BulletStyle[];
  readonly radii: Float64Array;
  readonly facing: Uint8Array;
  /** Lasers aside. */
  readonly largestRadius: number;
  readonly #numbers: Map<string, number>;

  constructor(styles: BulletStyles) {
    this.names = Object.keys(styles);
    this.styles = Object.values(styles);
    if (this.names.length === 0 || this.names.length > MAX_STYLES) {
      throw new RangeError(`A pool needs from 1 to ${MAX_STYLES} bullet styles.`);
    }
    const faulty = this.names.find((name) => !(styles[name]!.radius >= 0));
    if (faulty !== undefined) throw new RangeError(`The bullet style "${faulty}" needs a radius of 0 or more.`);
    this.radii = Float64Array.from(this.styles, (style) => (style.laser ? 0 : style.radius));
    this.facing = Uint8Array.from(this.styles, (style) => (style.facing ? 1 : 0));
    this.largestRadius = Math.max(...this.radii);
    this.#numbers = new Map(this.names.map((name, number) => [name, number]));
  }

  /** Throws, listing the names, if there is no such style. */
  numberOf(name: string): number {
    const number = this.#numbers.get(name);
    if (number === undefined) throw new RangeError(unknownName('bullet style', name, this.names));
    return number;
  }
}

const tables = new WeakMap<BulletStyles, StyleTable>();

/** A pool and all its snapshots share one table. */
export function tableOf(styles: BulletStyles): StyleTable {
  return tables.get(styles) ?? tables.set(styles, new StyleTable(styles)).get(styles)!;
}
