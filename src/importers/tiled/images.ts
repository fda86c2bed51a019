import * as v from 'valibot';
import type { Bitmap } from '../../gfx/bitmap.ts';
import { toPixel } from '../../gfx/colour.ts';
import { pixelAllowance } from '../allowance.ts';
import type { Entry } from '../document/entry.ts';
import { text } from '../document/fields.ts';
import { decodePng } from '../png/decode.ts';
import { colour } from './properties.ts';

const IMAGE = v.object({ image: v.optional(text), transparentcolor: v.optional(colour) });

/** The images of one map, each decoded once. */
export class Images {
  readonly spendPixels = pixelAllowance();
  readonly #decoded = new Map<string, Bitmap>();

  /** The image of a tileset, a tile or a layer, if it has one. */
  of(owner: Entry): Bitmap | undefined {
    const { image, transparentcolor: clear } = owner.read(IMAGE);
    if (!image) return undefined;
    const embedded = image.startsWith('data:');
    const file = embedded ? { ...owner.document.file, contents: image } : owner.neighbour('image', image, 'image');
    const key = `${clear} ${embedded ? image : file.name}`;
    let bitmap = this.#decoded.get(key);
    if (!bitmap) {
      bitmap = decodePng(file, this.spendPixels);
      if (clear) {
        const [{ pixels }, unwanted] = [bitmap, toPixel(clear)];
        for (let at = 0; at < pixels.length; at++) if (pixels[at] === unwanted) pixels[at] = 0;
      }
      this.#decoded.set(key, bitmap);
    }
    return bitmap;
  }
}
