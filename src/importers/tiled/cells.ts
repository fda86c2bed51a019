const SHIFT = 4;
export const BLOCK_SIDE = 1 << SHIFT;
const MASK = BLOCK_SIDE - 1;
/** Columns and rows lie within this of 0, which keeps a block's key exact. */
export const MAX_COORDINATE = 100_000_000;
const KEYS_PER_ROW = 2 ** 24;

const keyOf = (column: number, row: number): number => (row >> SHIFT) * KEYS_PER_ROW + (column >> SHIFT);

interface Block {
  left: number;
  top: number;
  tiles: Uint32Array;
}

/** The tile numbers of a layer. Only blocks that hold a tile take memory, however far apart they are. */
export class Cells {
  /** The columns and rows that hold tiles. `right` and `bottom` are just outside; with no tiles, all are infinite. */
  readonly bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  readonly #blocks = new Map<number, Block>();
  #lastKey = Number.NaN;
  #last: Block | undefined;

  #blockAt(column: number, row: number): Block | undefined {
    const key = keyOf(column, row);
    if (key !== this.#lastKey) this.#last = this.#blocks.get(key);
    this.#lastKey = key;
    return this.#last;
  }

  /** The tile number in a cell, or 0. */
  at(column: number, row: number): number {
    return this.#blockAt(column, row)?.tiles[((row & MASK) << SHIFT) | (column & MASK)] ?? 0;
  }

  set(column: number, row: number, tile: number): void {
    if (!this.#blockAt(column, row)) {
      this.#last = { left: column & ~MASK, top: row & ~MASK, tiles: new Uint32Array(BLOCK_SIDE * BLOCK_SIDE) };
      this.#blocks.set(this.#lastKey, this.#last);
    }
    this.#last!.tiles[((row & MASK) << SHIFT) | (column & MASK)] = tile;
    const { bounds } = this;
    if (column < bounds.left) bounds.left = column;
    if (column >= bounds.right) bounds.right = column + 1;
    if (row < bounds.top) bounds.top = row;
    if (row >= bounds.bottom) bounds.bottom = row + 1;
  }

  /** Visits every cell that holds a tile, in reading order. */
  each(visit: (column: number, row: number, tile: number) => void): void {
    const blocks = [...this.#blocks.values()].sort((a, b) => a.top - b.top || a.left - b.left);
    for (let first = 0, end = 0; first < blocks.length; first = end) {
      while (blocks[end]?.top === blocks[first]!.top) end++;
      const band = blocks.slice(first, end);
      for (let y = 0; y < BLOCK_SIDE; y++) {
        for (const { left, top, tiles } of band) {
          for (let x = 0; x < BLOCK_SIDE; x++)
            if (tiles[y * BLOCK_SIDE + x]) visit(left + x, top + y, tiles[y * BLOCK_SIDE + x]!);
        }
      }
    }
  }
}
