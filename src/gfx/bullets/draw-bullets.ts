import { HEADINGS, LOOK, MARKS, styleOf } from '../../kit/bullets/layout.ts';
import type { Bullets } from '../../kit/bullets/pool.ts';
import type { StyleTable } from '../../kit/bullets/style.ts';
import { type Bitmap, posed } from '../bitmap.ts';
import { fade, WHITE } from '../colour.ts';
import { CENTRED, ITEM_INTS } from '../draw-list.ts';
import type { Gfx } from '../gfx.ts';
import { frameAt } from '../sprite.ts';
import { drawLaser } from './draw-laser.ts';
import { plainBullet } from './plain-bullet.ts';

/** Added to a position so that `| 0` rounds it down, as `gfx.sprite` does, even left of or above the screen. */
const BIAS = 0x8000;
// Every other cell is above 0, so one test finds both.
const UNKNOWN = 0;
const UNSEEN = -1;

/** What each style and heading looks like in the present call, worked out when a bullet first needs it. */
class Looks {
  /** For each look: what its items start with, or `UNKNOWN` or `UNSEEN`. */
  readonly cells: Int32Array;
  readonly #table: StyleTable;
  readonly #plain: Bitmap[] = [];
  readonly #pose = { angle: 0 };

  constructor(table: StyleTable) {
    this.#table = table;
    this.cells = new Int32Array(table.styles.length * HEADINGS);
  }

  resolve(gfx: Gfx, look: number): void {
    const number = styleOf(look);
    const style = this.#table.styles[number]!;
    let upright: Bitmap;
    if (style.sprite !== undefined) {
      const sprite = gfx.find(style.sprite);
      upright = sprite.frames[frameAt(sprite, gfx.time)]!;
    } else if (style.radius > 0) upright = this.#plain[number] ??= plainBullet(style);
    else {
      this.cells[look] = UNSEEN;
      return;
    }
    this.#pose.angle = (look % HEADINGS) * (360 / HEADINGS) + (style.spin ?? 0) * gfx.time;
    this.cells[look] = gfx.list.atlas.indexOf(posed(upright, this.#pose)) | CENTRED;
  }
}

const looksByTable = new WeakMap<StyleTable, Looks>();

/**
 * Lists bullets from `first` on, and stops at one whose look is not yet known. With no call in the loop, the compiler
 * keeps the arrays in registers.
 */
function listKnown(
  gfx: Gfx,
  { motion, marks, count }: Bullets,
  cells: Int32Array,
  first: number,
  tint: number,
): number {
  const { list } = gfx;
  const { items } = list;
  const shiftX = gfx.offset.x * 2 + 1 + BIAS;
  const shiftY = gfx.offset.y * 2 + 1 + BIAS;
  // Bundlers turn a module's constants into variables, which the loop would read afresh for every bullet.
  const lookBits = LOOK | 0;
  const bothBiases = BIAS | (BIAS << 16);
  let to = (list.count * ITEM_INTS) | 0;
  let index = first | 0;
  for (; index < count; index++) {
    const cell = cells[marks[index << 1]! & lookBits]!;
    if (cell <= 0) {
      if (cell === UNKNOWN) break;
      continue;
    }
    const y = (motion[(index << 2) | 1]! * 2 + shiftY) | 0;
    const x = (motion[index << 2]! * 2 + shiftX) | 0;
    // A position that does not fit in 16 bits is far off screen.
    if ((x | y) >>> 16) continue;
    items[to | 2] = tint;
    items[to | 1] = (x | (y << 16)) ^ bothBiases;
    items[to] = cell;
    to = (to + ITEM_INTS) | 0;
  }
  list.count = to / ITEM_INTS;
  return index;
}

/** Draws a whole pool: lasers first, then bullets from oldest to newest. `alpha` fades the bullets. */
export function drawBullets(gfx: Gfx, bullets: Bullets, alpha = 1): void {
  const { marks, count, table, lasers } = bullets;
  for (let at = 0; at < lasers.length; at++) drawLaser(gfx, lasers[at]!, bullets.styles[lasers[at]!.style]!);
  if (count === 0) return;
  const looks = looksByTable.get(table) ?? looksByTable.set(table, new Looks(table)).get(table)!;
  const tint = fade(WHITE, alpha);
  looks.cells.fill(UNKNOWN);
  gfx.list.reserve(count);
  for (let next = 0; next < count; next = listKnown(gfx, bullets, looks.cells, next, tint)) {
    looks.resolve(gfx, marks[next * MARKS]! & LOOK);
  }
}
