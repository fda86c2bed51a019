import { HEADINGS, LOOK, styleOf } from '../../kit/bullets/layout.ts';
import type { Bullets } from '../../kit/bullets/pool.ts';
import type { StyleTable } from '../../kit/bullets/style.ts';
import { type Bitmap, posed } from '../bitmap.ts';
import { fade, WHITE } from '../colour.ts';
import { ITEM_INTS } from '../draw-list.ts';
import type { Gfx } from '../gfx.ts';
import { frameAt } from '../sprite.ts';
import { drawLaser } from './draw-laser.ts';
import { plainBullet } from './plain-bullet.ts';

/** What each style and heading looks like in the present call, worked out when a bullet first needs it. */
class Looks {
  /** For each look: its atlas index, or 0 until it is known; and its width and height, 16 bits each. */
  readonly cells: Int32Array;
  readonly #table: StyleTable;
  readonly #plain: Bitmap[] = [];
  readonly #pose = { angle: 0 };

  constructor(table: StyleTable) {
    this.#table = table;
    this.cells = new Int32Array(table.styles.length * HEADINGS * 2);
  }

  /** An unseen style gets the index -1. */
  resolve(gfx: Gfx, look: number): number {
    const number = styleOf(look);
    const style = this.#table.styles[number]!;
    let upright: Bitmap;
    if (style.sprite !== undefined) {
      const sprite = gfx.find(style.sprite);
      upright = sprite.frames[frameAt(sprite, gfx.time)]!;
    } else if (style.radius > 0) upright = this.#plain[number] ??= plainBullet(style);
    else {
      this.cells[look * 2] = -1;
      return -1;
    }
    this.#pose.angle = (look % HEADINGS) * (360 / HEADINGS) + (style.spin ?? 0) * gfx.time;
    const bitmap = posed(upright, this.#pose);
    this.cells[look * 2] = gfx.list.atlas.indexOf(bitmap);
    this.cells[look * 2 + 1] = bitmap.width | (bitmap.height << 16);
    return this.cells[look * 2]!;
  }
}

const looksByTable = new WeakMap<StyleTable, Looks>();

/** Draws a whole pool: lasers first, then bullets from oldest to newest. `alpha` fades the bullets. */
export function drawBullets(gfx: Gfx, bullets: Bullets, alpha = 1): void {
  const { motion, marks, count, table, lasers } = bullets;
  for (let at = 0; at < lasers.length; at++) drawLaser(gfx, lasers[at]!, bullets.styles[lasers[at]!.style]!);
  if (count === 0) return;
  const looks = looksByTable.get(table) ?? looksByTable.set(table, new Looks(table)).get(table)!;
  const cells = looks.cells.fill(0);
  const { list, width, height } = gfx;
  const items = list.reserve(count);
  const tint = fade(WHITE, alpha);
  const shiftX = gfx.offset.x + 0.5;
  const shiftY = gfx.offset.y + 0.5;
  let to = list.count * ITEM_INTS;
  for (let index = 0; index < count; index++) {
    const look = marks[index << 1]! & LOOK;
    const picture = cells[look << 1]! || looks.resolve(gfx, look);
    const size = cells[(look << 1) + 1]!;
    const across = size & 0xffff;
    const down = size >> 16;
    // The far edges are positive for whatever is on screen, so `| 0` rounds them as `gfx.sprite` would.
    const right = motion[index << 2]! + shiftX + across * 0.5;
    const bottom = motion[(index << 2) + 1]! + shiftY + down * 0.5;
    if (!(picture > 0 && right >= 1 && bottom >= 1 && right < width + across && bottom < height + down)) continue;
    items[to] = picture;
    items[to + 1] = (((right | 0) - across) & 0xffff) | (((bottom | 0) - down) << 16);
    items[to + 2] = tint;
    items[to + 3] = 0;
    to = (to + ITEM_INTS) | 0;
  }
  list.count = to / ITEM_INTS;
}
