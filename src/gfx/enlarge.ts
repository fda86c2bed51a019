/** Rows of `width` pixels, with each pixel made `scale` wide and tall. */
export function enlarge<Pixels extends Uint8Array | Int32Array>(pixels: Pixels, width: number, scale: number): Pixels {
  if (scale === 1) return pixels;
  const large = new (pixels.constructor as new (length: number) => Pixels)(pixels.length * scale * scale);
  const line = width * scale;
  for (let from = 0, to = 0; from < pixels.length; ) {
    for (let x = 0; x < width; x++, from++) for (let copy = 0; copy < scale; copy++) large[to++] = pixels[from]!;
    for (let copy = 1; copy < scale; copy++, to += line) large.copyWithin(to, to - line, to);
  }
  return large;
}
