import { halfHeight, halfWidth, margin, type Shape } from '../shapes.ts';

/**
 * Finds the few shapes that may be near a point. It is scratch space, filled afresh for each use, and each cell is a
 * linked list in the order that the shapes were given.
 */
export class Grid {
  /** Pairs of a shape's index and the next entry. Entry 0 ends a list. */
  entries = new Int32Array(256);
  #heads = new Int32Array(64);
  #left = 0;
  #top = 0;
  #cellsPerPixel = 0;
  #columns = 0;
  #rows = 0;

  /** Lists each shape in every cell that comes within `reach` of it. */
  fill(shapes: readonly Shape[], reach: number): void {
    this.#fit(shapes, reach);
    const scale = this.#cellsPerPixel;
    let used = 2;
    for (let index = shapes.length - 1; index >= 0; index--) {
      const shape = shapes[index]!;
      const reachX = halfWidth(shape) + margin(shape) + reach;
      const reachY = halfHeight(shape) + margin(shape) + reach;
      const firstColumn = Math.max(Math.floor((shape.x - reachX - this.#left) * scale), 0);
      const lastColumn = Math.min((shape.x + reachX - this.#left) * scale, this.#columns - 1);
      const lastRow = Math.min((shape.y + reachY - this.#top) * scale, this.#rows - 1);
      for (let row = Math.max(Math.floor((shape.y - reachY - this.#top) * scale), 0); row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          if (used === this.entries.length) this.#grow();
          const cell = row * this.#columns + column;
          this.entries[used] = index;
          this.entries[used + 1] = this.#heads[cell]!;
          this.#heads[cell] = used;
          used += 2;
        }
      }
    }
  }

  /** The first entry of the cell that holds a point. */
  firstAt(x: number, y: number): number {
    const column = (x - this.#left) * this.#cellsPerPixel;
    const row = (y - this.#top) * this.#cellsPerPixel;
    const inside = column >= 0 && column < this.#columns && row >= 0 && row < this.#rows;
    return inside ? this.#heads[(row | 0) * this.#columns + (column | 0)]! : 0;
  }

  /** Cells are about the size of a shape, or larger if that would make many more cells than shapes. */
  #fit(shapes: readonly Shape[], reach: number): void {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    let sides = 0;
    for (let index = 0; index < shapes.length; index++) {
      const shape = shapes[index]!;
      const half = Math.max(halfWidth(shape), halfHeight(shape)) + margin(shape) + reach;
      if (!Number.isFinite(shape.x + shape.y + half)) continue;
      left = Math.min(left, shape.x - half);
      right = Math.max(right, shape.x + half);
      top = Math.min(top, shape.y - half);
      bottom = Math.max(bottom, shape.y + half);
      sides += half;
    }
    const widest = Math.max(right - left, bottom - top, 1);
    const side = Math.max(sides / shapes.length, widest / (2 * Math.sqrt(shapes.length)));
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
    const larger = new Int32Array(this.entries.length * 2);
    larger.set(this.entries);
    this.entries = larger;
  }
}
