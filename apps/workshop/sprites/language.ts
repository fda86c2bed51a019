import { type Extension, RangeSetBuilder, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { toPixel } from 'tamaya';
import { sectionsLanguage } from '../text/sections-language.ts';
import { hexOf } from './png.ts';
import type { Drawing } from './sheet.ts';

/** A larger sprite's text is no picture anyway, and colouring it would slow the typing. */
const MAX_TINTED_PIXELS = 20_000;

/** Shows the rows of one sprite of the present text in their own colours. */
export const tint = StateEffect.define<Drawing>();

const pixelStyle = (colour: string): Decoration => {
  const pixel = toPixel(colour);
  const isLight = (pixel & 255) + 2 * ((pixel >> 8) & 255) > 360;
  return Decoration.mark({ attributes: { style: `background:${hexOf(pixel)};color:${isLight ? '#000' : '#fff'}` } });
};

const tinted = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, state: { doc } }) {
    const drawing = effects.find((each) => each.is(tint))?.value as Drawing | undefined;
    if (!drawing) return marks.map(changes);
    const { rows, colours, sprite } = drawing;
    const styles = new Map(Object.entries(colours).map(([ink, colour]) => [ink, pixelStyle(colour)]));
    const builder = new RangeSetBuilder<Decoration>();
    for (const row of rows.length * sprite.width > MAX_TINTED_PIXELS ? [] : rows) {
      const { from, text } = doc.line(row.line);
      for (const { 0: run, 1: ink, index } of text.matchAll(/(\S)\1*/gu)) {
        if (styles.has(ink!)) builder.add(from + index, from + index + run.length, styles.get(ink!)!);
      }
    }
    return builder.finish();
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** `.sprites` files for CodeMirror. */
export const spritesLanguage: Extension = [sectionsLanguage([[/^\.+/, 'punctuation']]), tinted];
