import type { Bitmap } from './bitmap.ts';
import { WHITE } from './colour.ts';
import { FONT_ROWS } from './font-rows.ts';

/** Each character takes this many pixels across, the gap after it included. */
export const GLYPH_ADVANCE = 6;
/** Seven rows, and one for the tails of letters such as g. */
export const GLYPH_HEIGHT = 8;
export const LINE_HEIGHT = 10;

/** The glyphs are printable ASCII in order, then the box that stands for every other character. */
const FIRST_CODE = 32;

const glyphs: Bitmap[] = [];

/** The white picture of a character, by its code. */
export function glyph(code: number): Bitmap {
  const index = code >= FIRST_CODE && code < 127 ? code - FIRST_CODE : 127 - FIRST_CODE;
  if (!glyphs[index]) {
    const pixels = new Int32Array(GLYPH_ADVANCE * GLYPH_HEIGHT).map((_, at) => {
      const row = FONT_ROWS.charCodeAt(index * GLYPH_HEIGHT + Math.floor(at / GLYPH_ADVANCE)) - 48;
      return (row >> (at % GLYPH_ADVANCE)) & 1 ? WHITE : 0;
    });
    glyphs[index] = { width: GLYPH_ADVANCE, height: GLYPH_HEIGHT, pixels };
  }
  return glyphs[index];
}
