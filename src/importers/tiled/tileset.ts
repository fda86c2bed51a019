import * as v from 'valibot';
import { blank, crop, paste, stretch } from '../../gfx/areas.ts';
import { type Bitmap, posed } from '../../gfx/bitmap.ts';
import { animation, type Sprite } from '../../gfx/sprite.ts';
import type { Entry } from '../document/entry.ts';
import { choice, numberFrom, text, wholeFrom } from '../document/fields.ts';
import { MAX_IMAGE_SIDE } from '../png/decode.ts';
import { cellsOf, toTicks } from '../sheet.ts';
import type { Images } from './images.ts';
import type { TiledTile } from './model.ts';
import { readClass, readProperties } from './properties.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, flipShape, shapeOf } from './shape.ts';

/** The bits of a gid that are not flips. */
export const ID_BITS = 0x0fffffff;

export const MAX_DIFFERENT_TILES = 250_000;
export const TOO_MANY_TILES = 'There are more than the limit of 250,000 different tiles. Use larger ones.';

const pixels = wholeFrom(0, MAX_IMAGE_SIDE);
const shift = v.optional(numberFrom(-MAX_IMAGE_SIDE, MAX_IMAGE_SIDE), 0);
const TILESET = v.object({
  tilewidth: pixels,
  tileheight: pixels,
  margin: v.optional(pixels, 0),
  spacing: v.optional(pixels, 0),
  tileoffset: v.optional(v.object({ x: shift, y: shift }), {}),
  objectalignment: v.optional(text, 'unspecified'),
  tilerendersize: v.optional(choice(['tile', 'grid']), 'tile'),
  fillmode: v.optional(choice(['stretch', 'preserve-aspect-fit']), 'stretch'),
});
const TILE = v.object({
  id: v.optional(wholeFrom(0, ID_BITS)),
  x: v.optional(pixels, 0),
  y: v.optional(pixels, 0),
  width: v.optional(pixels),
  height: v.optional(pixels),
});
const FRAME = v.object({ tileid: wholeFrom(0, ID_BITS), duration: numberFrom(0, 1e9) });

export interface Size {
  width: number;
  height: number;
}

/** One sheet of tiles, or a collection of images. A tile is cut out only when a map uses it. */
export class Tileset {
  readonly settings: v.InferOutput<typeof TILESET>;
  /** One more than the highest id. */
  readonly count: number;
  readonly #entry: Entry;
  readonly #images: Images;
  readonly #sheet: ReturnType<typeof cellsOf> | undefined;
  readonly #described = new Map<number, Entry>();
  readonly #pictures = new Map<number, Bitmap | undefined>();

  constructor(entry: Entry, images: Images) {
    this.#entry = entry;
    this.#images = images;
    this.settings = entry.read(TILESET);
    const { tilewidth: width, tileheight: height, margin, spacing } = this.settings;
    const image = images.of(entry);
    if (image && width * height === 0) throw entry.fault('The tiles have no size. Set Tile Width and Tile Height.');
    this.#sheet = image && cellsOf(image, { width, height, margin, spacing });
    this.count = this.#sheet?.count ?? 0;
    for (const tile of entry.list('tiles')) {
      // Before Tiled 1.2, JSON kept tiles in a table by id.
      const id = tile.read(TILE).id ?? Number(tile.path.at(-1)) >>> 0;
      this.#described.set(id, tile);
      if (images.of(tile)) this.count = Math.max(this.count, id + 1);
    }
  }

  /** The id of every tile. */
  ids(): number[] {
    if (this.#sheet && this.count > MAX_DIFFERENT_TILES) throw this.#entry.fault(TOO_MANY_TILES);
    return this.#sheet
      ? [...Array(this.#sheet.count).keys()]
      : [...this.#described.keys()].filter((id) => this.picture(id));
  }

  #cut(id: number): Bitmap | undefined {
    const tile = this.#described.get(id);
    const image = tile && this.#images.of(tile);
    if (tile && image) {
      const { x, y, width, height } = tile.read(TILE);
      const area = { x, y, w: width || image.width, h: height || image.height };
      this.#images.spendPixels(area.w * area.h, tile);
      return crop(image, area);
    }
    if (!this.#sheet || id >= this.#sheet.count) return undefined;
    this.#images.spendPixels(this.settings.tilewidth * this.settings.tileheight, this.#entry);
    return this.#sheet.cut(id);
  }

  picture(id: number): Bitmap | undefined {
    if (!this.#pictures.has(id)) this.#pictures.set(id, this.#cut(id));
    return this.#pictures.get(id);
  }

  #fit(picture: Bitmap, { width, height }: Size): Bitmap {
    if (this.settings.fillmode === 'stretch') return stretch(picture, width, height);
    const scale = Math.min(width / picture.width, height / picture.height);
    const [w, h] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
    return paste(
      blank(width, height),
      stretch(picture, w, h),
      { x: 0, y: 0, w, h },
      (width - w) >> 1,
      (height - h) >> 1,
    );
  }

  /** A tile's frames at `size` or their own, flipped as the bits of `gid` say. */
  sprite(id: number, gid: number, size?: Size): Sprite | undefined {
    const listed = this.#described.get(id)?.list('animation') ?? [];
    const steps = listed.map((frame) => frame.read(FRAME)).filter(({ tileid }) => this.picture(tileid));
    if (steps.length === 0 && this.picture(id)) steps.push({ tileid: id, duration: 100 });
    const [flipX, flipY] = [(gid & FLIP_X) !== 0, (gid & FLIP_Y) !== 0];
    // Swapping x with y is a flip followed by a quarter turn.
    const pose = gid & FLIP_DIAGONAL ? { flipX: flipY, flipY: !flipX, angle: 90 } : { flipX, flipY };
    const frames = steps.map(({ tileid }) => {
      const picture = this.picture(tileid)!;
      const { width, height } = size ?? picture;
      if (size || gid > ID_BITS) this.#images.spendPixels(width * height, this.#entry);
      return posed(size ? this.#fit(picture, size) : picture, pose);
    });
    const ticks = steps.map(({ duration }) => toTicks(duration));
    return frames.length > 0 ? animation(frames, ticks) : undefined;
  }

  /** A tile as it is on a layer whose cells have the size `cell`. */
  tile(id: number, gid: number, cell: Size): TiledTile {
    const described = this.#described.get(id);
    const picture = this.picture(id);
    const oldProperties = this.#entry.child('tileproperties');
    return {
      gid,
      class: described ? readClass(described) : '',
      properties: {
        ...(oldProperties && readProperties(oldProperties, String(id))),
        ...(described && readProperties(described)),
      },
      sprite: this.sprite(id, gid, this.settings.tilerendersize === 'grid' ? cell : undefined),
      shape: picture ? flipShape(shapeOf(described, picture), gid) : 'empty',
      offset: this.settings.tileoffset,
    };
  }
}
