import { HEADINGS, styleOf } from '../../kit/bullets/layout.ts';
import type { Bullets } from '../../kit/bullets/pool.ts';
import type { StyleTable } from '../../kit/bullets/style.ts';
import { type Bitmap, posed } from '../bitmap.ts';
import { LEAST_DRAWN } from '../crowds.ts';
import type { Gfx } from '../gfx.ts';
import { frameAt } from '../sprite.ts';
import { plainBullet } from './plain-bullet.ts';

/** A look that no bullet has needed yet in this call. */
const UNKNOWN = LEAST_DRAWN - 1;
/** A look with neither sprite nor radius. */
const UNSEEN = LEAST_DRAWN - 2;

/** What the styles of one table look like at each heading. */
class Looks {
  /** Every look is less than this. */
  readonly size: number;
  readonly #table: StyleTable;
  /** How many different looks bullets can have. */
  readonly #possible: number;
  readonly #plain: Bitmap[] = [];
  readonly #pose = { angle: 0 };

  constructor(table: StyleTable) {
    this.size = table.styles.length * HEADINGS;
    this.#table = table;
    this.#possible = table.styles.reduce((sum, { laser, facing }) => sum + (laser ? 0 : facing ? HEADINGS : 1), 0);
  }

  /** Sets `bitmaps[start + look]` to the atlas index of each look in the pool, as it is at this moment. */
  resolve(gfx: Gfx, { looks, count }: Bullets, bitmaps: Int32Array, start: number): void {
    bitmaps.fill(UNKNOWN, start, start + this.size);
    for (let index = 0, unknown = this.#possible; index < count && unknown > 0; index++) {
      const look = looks[index]!;
      if (bitmaps[start + look] !== UNKNOWN) continue;
      bitmaps[start + look] = this.#atlasIndex(gfx, look);
      unknown--;
    }
  }

  #atlasIndex(gfx: Gfx, look: number): number {
    const number = styleOf(look);
    const style = this.#table.styles[number]!;
    let upright: Bitmap;
    if (style.sprite !== undefined) {
      const sprite = gfx.find(style.sprite);
      upright = sprite.frames[frameAt(sprite, gfx.time)]!;
    } else if (style.radius > 0) upright = this.#plain[number] ??= plainBullet(style);
    else return UNSEEN;
    this.#pose.angle = (look % HEADINGS) * (360 / HEADINGS) + (style.spin ?? 0) * gfx.time;
    return gfx.list.atlas.indexOf(posed(upright, this.#pose));
  }
}

const looksByTable = new WeakMap<StyleTable, Looks>();

export function looksOf(table: StyleTable): Looks {
  return looksByTable.get(table) ?? looksByTable.set(table, new Looks(table)).get(table)!;
}
