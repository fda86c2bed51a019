import { HEADINGS, LOOK, MARKS, styleOf } from '../../kit/bullets/layout.ts';
import type { Bullets } from '../../kit/bullets/pool.ts';
import type { StyleTable } from '../../kit/bullets/style.ts';
import { type Bitmap, posed } from '../bitmap.ts';
import { fade, WHITE } from '../colour.ts';
import { ITEM_INTS } from '../draw-list.ts';
import type { Gfx } from '../gfx.ts';
import { frameAt } from '../sprite.ts';
import { drawLaser } from './draw-laser.ts';
import { plainBullet } from './plain-bullet.ts';

/** Added to a position so that `| 0` rounds it down, as `gfx.sprite` does, even left of or above the screen. */
const BIAS = 0x8000;
/** A negative size counts as off screen. */
const UNSEEN = -1;

/** What each style and heading looks like in the present call, worked out when a bullet first needs it. */
class Looks {
  /** For each look: its atlas index, then its width and height in 16 bits each, which is 0 until it is known. */
  readonly cells: Int32Array;
  readonly #table: StyleTable;
  readonly #plain: Bitmap[] = [];
  readonly #pose = { angle: 0 };

  constructor(table: StyleTable) {
    this.#table = table;
    this.cells = new Int32Array(table.styles.length * HEADINGS * 2);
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
      this.cells[look * 2 + 1] = UNSEEN;
      return;
    }
    this.#pose.angle = (look % HEADINGS) * (360 / HEADINGS) + (style.spin ?? 0) * gfx.time;
    const bitmap = posed(upright, this.#pose);
    this.cells[look * 2] = gfx.list.atlas.indexOf(bitmap);
    this.cells[look * 2 + 1] = bitmap.width | (bitmap.height << 16);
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
  const width = gfx.width | 0;
  const height = gfx.height | 0;
  const shiftX = gfx.offset.x + 0.5 + BIAS;
  const shiftY = gfx.offset.y + 0.5 + BIAS;
  let to = (list.count * ITEM_INTS) | 0;
  let index = first | 0;
  for (; index < count; index++) {
    const look = (marks[index << 1]! & LOOK) << 1;
    const size = cells[look | 1]!;
    if (size === 0) break;
    const across = size & 0xffff;
    const down = size >> 16;
    // In half pixels, so that centring a picture of odd size is a sum of integers.
    const top = ((((motion[(index << 2) | 1]! + shiftY) * 2) | 0) - down - 2 * BIAS) >> 1;
    const left = ((((motion[index << 2]! + shiftX) * 2) | 0) - across - 2 * BIAS) >> 1;
    if (((width - 1 - left) | (height - 1 - top) | (left + across - 1) | (top + down - 1) | size) < 0) continue;
    items[to | 3] = 0;
    items[to | 2] = tint;
    items[to | 1] = (left & 0xffff) | (top << 16);
    items[to] = cells[look]!;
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
  looks.cells.fill(0);
  gfx.list.reserve(count);
  for (let next = 0; next < count; next = listKnown(gfx, bullets, looks.cells, next, tint)) {
    looks.resolve(gfx, marks[next * MARKS]! & LOOK);
  }
}
