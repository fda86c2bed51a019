import type { Pixel } from './colour.ts';

/** Centres this large are off any screen. A back end need not be exact about this limit, but must leave out NaN. */
export const FAR_OFF = 0x10000;

/** Entries of `bitmaps` below this are not drawn. It is the first atlas index after `FILL`. */
export const LEAST_DRAWN = 1;

/** The bullets of one pool. */
export interface Crowd {
  /** How many of the draw list's items are painted before it. */
  itemsBelow: number;
  /** Its bullets are those from `first` up to, but not including, `end`. */
  first: number;
  end: number;
  /** Where its part of `bitmaps` starts. */
  firstBitmap: number;
  tint: Pixel;
}

/** `old`, or a copy with room to spare if it is shorter than `length`. */
function atLeast<Numbers extends Float32Array | Int32Array | Uint16Array>(
  length: number,
  old: Numbers,
  Kind: new (length: number) => Numbers,
): Numbers {
  if (length <= old.length) return old;
  const larger = new Kind(Math.max(length, old.length * 2));
  larger.set(old);
  return larger;
}

/**
 * A frame's bullets, nearly as their pools hold them. Finding each one's bitmap, placing and clipping it are left to the
 * back end, and so to the GPU. All pools share the arrays, so that many small ones need no more uploads than one.
 */
export class Crowds {
  /** The first `count` are part of the frame. The rest are kept to be used again. */
  readonly all: Crowd[] = [];
  count = 0;
  /** Each bullet's x and y in whole half pixels. `(centre - size) >> 1` is its bitmap's edge. Floats keep NaN and never wrap. */
  centres = new Float32Array(0);
  /** Each bullet's place in its crowd's part of `bitmaps`. */
  looks = new Uint16Array(0);
  /** Atlas indices. */
  bitmaps = new Int32Array(0);
  bulletCount = 0;
  bitmapCount = 0;

  clear(): void {
    this.count = this.bulletCount = this.bitmapCount = 0;
  }

  /** Adds a crowd with the first `bullets` of these looks. The caller writes its centres and its bitmaps. */
  add(looks: Uint16Array, bullets: number, bitmaps: number): Crowd {
    this.all[this.count] ??= { itemsBelow: 0, first: 0, end: 0, firstBitmap: 0, tint: 0 };
    const crowd = this.all[this.count++]!;
    crowd.first = this.bulletCount;
    crowd.firstBitmap = this.bitmapCount;
    crowd.end = this.bulletCount += bullets;
    this.bitmapCount += bitmaps;
    this.centres = atLeast(this.bulletCount * 2, this.centres, Float32Array);
    this.bitmaps = atLeast(this.bitmapCount, this.bitmaps, Int32Array);
    // The spare looks are copied too, because a view of the rest would be garbage in every frame.
    this.looks = atLeast(crowd.first + looks.length, this.looks, Uint16Array);
    this.looks.set(looks, crowd.first);
    return crowd;
  }
}
