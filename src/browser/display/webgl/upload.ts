import type { Crowds } from '../../../gfx/crowds.ts';
import type { Atlas, DrawList } from '../../../gfx/draw-list.ts';
import { Tape, type Texel } from './tape.ts';

/** Returns a function that puts a draw list where the shaders read it, and says whether the GPU had room. */
export function createUploader(gl: WebGL2RenderingContext, program: WebGLProgram): (list: DrawList) => boolean {
  const tape = (name: string, unit: number, texel: Texel): Tape => {
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
    return new Tape(gl, unit, texel);
  };
  const pixels = tape('pixels', 0, 'pixel');
  /** For each bitmap: where it starts in `pixels`, its width and its height. */
  const entries = tape('entries', 1, 'fourIntegers');
  const items = tape('items', 2, 'fourIntegers');
  /** Sent as bits, since a texture of floats cannot be copied to grow. */
  const centres = tape('centres', 3, 'twoIntegers');
  const looks = tape('looks', 4, 'shortInteger');
  const bitmaps = tape('bitmaps', 5, 'integer');
  let sent = { atlas: undefined as Atlas | undefined, bitmaps: 0, pixels: 0 };

  const sendNewBitmaps = (atlas: Atlas): boolean => {
    if (atlas !== sent.atlas) sent = { atlas, bitmaps: 0, pixels: 0 };
    for (; sent.bitmaps < atlas.bitmaps.length; sent.bitmaps++) {
      const bitmap = atlas.bitmaps[sent.bitmaps]!;
      const area = bitmap.width * bitmap.height;
      const entry = Int32Array.of(sent.pixels, bitmap.width, bitmap.height, 0);
      const bytes = new Uint8Array(bitmap.pixels.buffer, bitmap.pixels.byteOffset);
      if (!pixels.write(sent.pixels, bytes, area) || !entries.write(sent.bitmaps, entry, 1)) return false;
      sent.pixels += area;
    }
    return true;
  };
  const sendCrowds = (crowds: Crowds): boolean =>
    centres.write(0, new Int32Array(crowds.centres.buffer), crowds.bulletCount) &&
    looks.write(0, crowds.looks, crowds.bulletCount) &&
    bitmaps.write(0, crowds.bitmaps, crowds.bitmapCount);

  return (list) =>
    sendNewBitmaps(list.atlas) && items.write(0, list.items, list.count) && (!list.crowds || sendCrowds(list.crowds));
}
