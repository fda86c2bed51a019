import * as v from 'valibot';
import { toPixel } from '../../gfx/colour.ts';
import { animation } from '../../gfx/sprite.ts';
import { allowance } from '../allowance.ts';
import { type Entry, quote } from '../document/entry.ts';
import { choice, flag, numberFrom, text, wholeFrom } from '../document/fields.ts';
import { BLOCK_SIDE, Cells, MAX_COORDINATE } from './cells.ts';
import type { Images } from './images.ts';
import { readGids } from './layer-data.ts';
import type { LayerSettings, TiledLayer, TileLayer } from './model.ts';
import { ObjectReader } from './objects.ts';
import { colour, distance, readProperties } from './properties.ts';
import type { TileTable } from './tile-table.ts';
import { ID_BITS } from './tileset.ts';

const coordinate = v.optional(wholeFrom(-MAX_COORDINATE, MAX_COORDINATE), 0);
const factor = v.optional(numberFrom(-1e6, 1e6), 1);
const LAYER = v.object({
  type: choice(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: v.optional(text, ''),
  class: v.optional(text, ''),
  visible: v.optional(flag, true),
  opacity: v.optional(numberFrom(0, 1), 1),
  tintcolor: v.optional(colour),
  offsetx: v.optional(distance, 0),
  offsety: v.optional(distance, 0),
  parallaxx: factor,
  parallaxy: factor,
  mode: v.optional(text, 'normal'),
  draworder: v.optional(text, 'topdown'),
  repeatx: v.optional(flag, false),
  repeaty: v.optional(flag, false),
});
const side = wholeFrom(0, MAX_COORDINATE);
const BLOCK = v.object({ x: coordinate, y: coordinate, width: side, height: side });

const MAX_CELLS = 40_000_000;
const MAX_LAYERS = 10_000;

type Inherited = Pick<LayerSettings, 'groups' | 'visible' | 'offset' | 'parallax' | 'tint'>;
const TOP: Inherited = {
  groups: [],
  visible: true,
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  tint: [1, 1, 1, 1],
};

function settingsOf(entry: Entry, own: v.InferOutput<typeof LAYER>, group: Inherited): LayerSettings {
  const tint = toPixel(own.tintcolor || 'white');
  return {
    name: own.name,
    class: own.class,
    properties: readProperties(entry),
    groups: group.groups,
    visible: group.visible && own.visible,
    offset: { x: group.offset.x + own.offsetx, y: group.offset.y + own.offsety },
    parallax: { x: group.parallax.x * own.parallaxx, y: group.parallax.y * own.parallaxy },
    tint: group.tint.map((share, at) => ((share * ((tint >>> (8 * at)) & 255)) / 255) * (at === 3 ? own.opacity : 1)),
    place: () => entry.place(),
  };
}

/** Reads the layers of one map, flattening its groups. */
export class LayerReader {
  /** The first of each kind, by its kind. */
  readonly warnings = new Map<string, string>();
  readonly #table: TileTable;
  readonly #images: Images;
  readonly #objects: ObjectReader;
  readonly #infinite: boolean;
  readonly #spendLayers = allowance(MAX_LAYERS, 'The map has more than the limit of 10,000 layers.');
  readonly #spendCells = allowance(
    MAX_CELLS,
    'The layers are over the limit of 40 million cells. Use Map > Resize Map.',
  );

  constructor(table: TileTable, images: Images, infinite: boolean) {
    this.#table = table;
    this.#images = images;
    this.#objects = new ObjectReader(table, images);
    this.#infinite = infinite;
  }

  #warn(kind: string, entry: Entry, reason: string): void {
    if (!this.warnings.has(kind)) this.warnings.set(kind, entry.fault(reason).message);
  }

  #readCells(layer: Entry): Pick<TileLayer, 'cells' | 'overhang'> {
    const { chunks, data } = layer.fields;
    const isBlank = Array.isArray(data) ? data.length === 0 : typeof data !== 'string' || !/\S/.test(data);
    const blocks = chunks || (this.#infinite && isBlank) ? layer.list('chunks') : [layer];
    const { tiles, overhangs } = this.#table;
    const cells = new Cells();
    let overhang = 0;
    for (const block of blocks) {
      const { x, y, width, height } = block.read(BLOCK);
      // Cells are kept in square blocks, so a thin strip costs as much as a wider one.
      this.#spendCells(Math.max(width * height, (width + height) * BLOCK_SIDE), block);
      const gids = readGids(layer, block, width * height);
      for (let at = 0; at < gids.length; at++) {
        const gid = gids[at]!;
        if ((gid & ID_BITS) === 0) continue;
        const [column, row] = [x + (at % width), y + Math.floor(at / width)];
        const number = this.#table.numberOf(gid, block);
        cells.set(column, row, number);
        overhang = Math.max(overhang, overhangs[number]!);
        if (!tiles[number]!.sprite && !this.warnings.has('tile')) {
          this.#warn(
            'tile',
            layer,
            `No tileset has tile ${gid & ID_BITS}, used at cell (${column}, ${row}). Paint over it.`,
          );
        }
      }
    }
    return { cells, overhang };
  }

  read(parent: Entry, group = TOP): TiledLayer[] {
    return parent.list('layers').flatMap((entry): TiledLayer | TiledLayer[] => {
      this.#spendLayers(1, entry);
      const own = entry.read(LAYER);
      const settings = settingsOf(entry, own, group);
      if (own.mode !== 'normal') {
        this.#warn(
          'mode',
          entry,
          `The blend mode ${quote(own.mode)} is not supported. Set the layer's Mode to Normal.`,
        );
      }
      if (own.type === 'group') return this.read(entry, { ...settings, groups: [...group.groups, own.name] });
      if (own.type === 'tilelayer') return { ...settings, kind: 'tiles', ...this.#readCells(entry) };
      if (own.type === 'imagelayer') {
        const image = this.#images.of(entry);
        return {
          ...settings,
          kind: 'image',
          sprite: image && animation([image]),
          repeatX: own.repeatx,
          repeatY: own.repeaty,
        };
      }
      const objects = entry.list('objects').map((object) => this.#objects.read(object, settings.offset));
      const drawn = objects.filter(({ sprite, visible }) => sprite && visible);
      if (own.draworder === 'topdown') drawn.sort((a, b) => a.anchor.y - b.anchor.y);
      return { ...settings, kind: 'objects', objects, drawn };
    });
  }
}
