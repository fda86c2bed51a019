import { halfHeight, halfWidth, margin, type Shape } from '../shapes.ts';
import { intoRoundedBox } from '../sweep.ts';
import type { Bullet } from './pool.ts';

/** Each shape is copied as x, y, half its width, half its height, and its margin. */
const FIELDS = 5;

/**
 * Finds which shapes a shot passes through. It is scratch space, filled afresh for each use. Each cell of the grid is
 * a linked list, in the order that the shapes were given.
 */
export class Grid {
  /** Games' shapes come in many layouts, which are slow to read again and again. */
  #shapes = new Float64Array(0);
  /** Pairs of a shape's index and the next entry. Entry 0 ends a list. */
  #entries = new Int32Array(256);
  #heads = new Int32Array(0);
  #left = 0;
  #top = 0;
  #cellsPerPixel = 0;
  #columns = 0;
  #rows = 0;
  /** When, in its move, the shot met the shape that `next` gave last. */
  #time = 0;

  /** Lists each shape in every cell that comes within `reach` of it. */
  fill(shapes: readonly Shape[], reach: number): void {
    this.#fit(shapes, reach);
    const copies = this.#shapes;
    const scale = this.#cellsPerPixel;
    let used = 2;
    for (let index = shapes.length - 1; index >= 0; index--) {
      const at = index * FIELDS;
      const x = copies[at]! - this.#left;
      const y = copies[at + 1]! - this.#top;
      const reachX = copies[at + 2]! + copies[at + 4]! + reach;
      const reachY = copies[at + 3]! + copies[at + 4]! + reach;
      const lastColumn = Math.min((x + reachX) * scale, this.#columns - 1);
      const lastRow = Math.min((y + reachY) * scale, this.#rows - 1);
      for (let row = Math.max(Math.floor((y - reachY) * scale), 0); row <= lastRow; row++) {
        for (let column = Math.max(Math.floor((x - reachX) * scale), 0); column <= lastColumn; column++) {
          if (used === this.#entries.length) this.#grow();
          const cell = row * this.#columns + column;
          this.#entries[used] = index;
          this.#entries[used + 1] = this.#heads[cell]!;
          this.#heads[cell] = used;
          used += 2;
        }
      }
    }
  }

  /**
   * The index of the shape that a shot met in its last move, or -1. Give -1 as `after` for the first, and then each
   * result for the next. Shapes met at the same moment come in the order that they were given.
   */
  next(shot: Bullet, after: number): number {
    const { x, y, dx, dy, radius } = shot;
    const column = (x - this.#left) * this.#cellsPerPixel;
    const row = (y - this.#top) * this.#cellsPerPixel;
    if (!(column >= 0 && column < this.#columns && row >= 0 && row < this.#rows)) return -1;
    const copies = this.#shapes;
    const entries = this.#entries;
    const passed = after < 0 ? -1 : this.#time;
    let found = -1;
    this.#time = Infinity;
    for (let entry = this.#heads[(row | 0) * this.#columns + (column | 0)]!; entry !== 0; entry = entries[entry + 1]!) {
      const index = entries[entry]!;
      const at = index * FIELDS;
      const gapX = x - copies[at]!;
      const gapY = y - copies[at + 1]!;
      const rim = copies[at + 4]! + radius;
      if (Math.abs(gapX) > copies[at + 2]! + rim + Math.abs(dx)) continue;
      if (Math.abs(gapY) > copies[at + 3]! + rim + Math.abs(dy)) continue;
      const time = intoRoundedBox(gapX - dx, gapY - dy, dx, dy, copies[at + 2]!, copies[at + 3]!, rim);
      if (time < this.#time && (time > passed || (time === passed && index > after))) {
        this.#time = time;
        found = index;
      }
    }
    return found;
  }

  /** Cells are about the size of a shape, or larger if that would make many more cells than shapes. */
  #fit(shapes: readonly Shape[], reach: number): void {
    if (this.#shapes.length < shapes.length * FIELDS) this.#shapes = new Float64Array(shapes.length * FIELDS * 2);
    const copies = this.#shapes;
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    let halves = 0;
    for (let index = 0, at = 0; index < shapes.length; index++, at += FIELDS) {
      const shape = shapes[index]!;
      const { x, y } = shape;
      copies[at] = x;
      copies[at + 1] = y;
      copies[at + 2] = halfWidth(shape);
      copies[at + 3] = halfHeight(shape);
      copies[at + 4] = margin(shape);
      const half = Math.max(copies[at + 2]!, copies[at + 3]!) + copies[at + 4]! + reach;
      if (!Number.isFinite(x + y + half)) continue;
      left = Math.min(left, x - half);
      right = Math.max(right, x + half);
      top = Math.min(top, y - half);
      bottom = Math.max(bottom, y + half);
      halves += half;
    }
    const widest = Math.max(right - left, bottom - top, 1);
    const side = Math.max((2 * halves) / shapes.length, widest / (2 * Math.sqrt(shapes.length)));
    this.#left = left;
    this.#top = top;
    this.#cellsPerPixel = 1 / side;
    this.#columns = Math.max(Math.floor((right - left) / side) + 1, 0);
    this.#rows = Math.max(Math.floor((bottom - top) / side) + 1, 0);
    const cells = this.#columns * this.#rows;
    if (cells > this.#heads.length) this.#heads = new Int32Array(cells * 2);
    else this.#heads.fill(0, 0, cells);
  }

  #grow(): void {
    const larger = new Int32Array(this.#entries.length * 2);
    larger.set(this.#entries);
    this.#entries = larger;
  }
}
