import { Painter } from '../../game/painter.ts';
import { fade, toPixel } from '../../gfx/colour.ts';
import type { TextStyle } from '../../gfx/gfx.ts';
import type { Point } from '../../sim/maths.ts';

/** Text to lay over the picture as HTML, with its CSS. */
export type Caption = [text: string, style: string];

/** A painter that sets aside any text that the bitmap font cannot write, such as Japanese, for the page to show. */
export class PagePainter extends Painter {
  captions: Caption[] = [];

  override clear(colour?: string): void {
    super.clear(colour);
    this.captions = [];
  }

  override text(words: string | number, at: Point, style: TextStyle = {}): void {
    if (/^[\n -~]*$/.test(`${words}`)) {
      super.text(words, at, style);
      return;
    }
    const { colour = 'white', alpha = 1, scale = 1, align = 'left' } = style;
    const rgba = new Uint8Array(Int32Array.of(fade(toPixel(colour), alpha)).buffer);
    const size = (pixels: number): string => `${(pixels * 100) / this.height}cqh`;
    this.captions.push([
      `${words}`,
      `position:absolute;left:${size(at.x + this.offset.x)};top:${size(at.y + this.offset.y - 1.5 * scale)};` +
        `translate:${{ left: 0, centre: -50, right: -100 }[align]}%;font:700 ${size(4 + 6 * scale)}/${size(10 * scale)} sans-serif;` +
        `color:rgb(${rgba.slice(0, 3)},${rgba[3]! / 255});white-space:pre;text-align:${align.replace('re', 'er')}`,
    ]);
  }
}
