import type { Bitmap } from './bitmap.ts';

/** A rectangle of whole pixels, by its top-left corner. */
interface Area {
  x: number;
  y: number;
  w: number;
  h: number;
}

export function blank(width: number, height: number): Bitmap {
  return { width, height, pixels: new Int32Array(width * height) };
}

/** Copies an area of `source` so that its corner lies at (left, top). Whatever is outside either is left out. */
export function paste(target: Bitmap, source: Bitmap, { x, y, w, h }: Area, left = 0, top = 0): Bitmap {
  const first = Math.max(0, -left);
  const end = Math.min(w, source.width - x, target.width - left);
  const rows = first < end ? Math.min(h, source.height - y, target.height - top) : 0;
  for (let row = Math.max(0, -top); row < rows; row++) {
    const from = (y + row) * source.width + x;
    target.pixels.set(source.pixels.subarray(from + first, from + end), (top + row) * target.width + left + first);
  }
  return target;
}

export function crop(source: Bitmap, area: Area): Bitmap {
  return paste(blank(area.w, area.h), source, area);
}

/** Resizes by the nearest pixel. */
export function stretch(source: Bitmap, width: number, height: number): Bitmap {
  if (width === source.width && height === source.height) return source;
  const { pixels } = blank(width, height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * source.height) / height) * source.width;
    for (let x = 0; x < width; x++) {
      pixels[y * width + x] = source.pixels[row + Math.floor(((x + 0.5) * source.width) / width)]!;
    }
  }
  return { width, height, pixels };
}
