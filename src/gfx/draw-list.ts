import type { Bitmap } from './bitmap.ts';
import { type Pixel, WHITE } from './colour.ts';
import type { Crowds } from './crowds.ts';

/** The integers of one item: atlas index, left and top (16 bits each), tint, and a fill's width and height. */
export const ITEM_INTS = 4;

/** The atlas index of one white pixel, which an item stretches to any size. */
export const FILL = 0;

/** A game that makes new pictures every frame would otherwise hold on to all of them. */
const MAX_ATLAS_PIXELS = 16_000_000;

/** Every bitmap drawn so far, by index. It only grows, so a back end prepares each entry once. */
export class Atlas {
  readonly bitmaps: Bitmap[] = [{ width: 1, height: 1, pixels: Int32Array.of(WHITE) }];
  pixelCount = 0;
  readonly #indices = new Map<Bitmap, number>();

  indexOf(bitmap: Bitmap): number {
    let index = this.#indices.get(bitmap);
    if (index === undefined) {
      index = this.bitmaps.push(bitmap) - 1;
      this.#indices.set(bitmap, index);
      this.pixelCount += bitmap.pixels.length;
    }
    return index;
  }
}

/** One frame, as rectangles in the order that they are painted. No item is wholly off screen. */
export class DrawList {
  readonly width: number;
  readonly height: number;
  atlas = new Atlas();
  /** The colour under everything. */
  background: Pixel = 0;
  items = new Int32Array(1024 * ITEM_INTS);
  count = 0;
  /** It comes with the first pool that is drawn, so that a game with none does not ship it. */
  crowds: Crowds | undefined;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  /** Starts a frame on an opaque background. */
  reset(background: Pixel): void {
    if (this.atlas.pixelCount > MAX_ATLAS_PIXELS) this.atlas = new Atlas();
    this.count = 0;
    this.crowds?.clear();
    this.background = background | 0xff000000;
  }

  /** Positions are whole pixels. */
  bitmap(bitmap: Bitmap, left: number, top: number, tint: Pixel = WHITE): void {
    if (left < this.width && top < this.height && left + bitmap.width > 0 && top + bitmap.height > 0) {
      this.#push(this.atlas.indexOf(bitmap), left, top, tint, 0);
    }
  }

  /** Edges are whole pixels; `right` and `bottom` are just outside the rectangle. */
  fill(left: number, top: number, right: number, bottom: number, colour: Pixel): void {
    const x = Math.max(left, 0);
    const y = Math.max(top, 0);
    const width = Math.min(right, this.width) - x;
    const height = Math.min(bottom, this.height) - y;
    if (width > 0 && height > 0) this.#push(FILL, x, y, colour, width | (height << 16));
  }

  #push(index: number, left: number, top: number, tint: Pixel, size: number): void {
    const at = this.count++ * ITEM_INTS;
    let { items } = this;
    if (at === items.length) {
      this.items = new Int32Array(at * 2);
      this.items.set(items);
      items = this.items;
    }
    items[at] = index;
    items[at + 1] = (left & 0xffff) | (top << 16);
    items[at + 2] = tint;
    items[at + 3] = size;
  }
}
