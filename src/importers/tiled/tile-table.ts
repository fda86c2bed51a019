import * as v from 'valibot';
import { allowance, type Culprit } from '../allowance.ts';
import type { Entry } from '../document/entry.ts';
import { text, wholeFrom } from '../document/fields.ts';
import type { Images } from './images.ts';
import type { TiledTile } from './model.ts';
import { openTiled } from './open.ts';
import { ID_BITS, MAX_DIFFERENT_TILES, type Size, Tileset, TOO_MANY_TILES } from './tileset.ts';

const REFERENCE = v.object({ firstgid: v.optional(wholeFrom(1, ID_BITS), 1), source: v.optional(text) });
const MAX_TILESETS = 1000;
const NO_SUCH_TILE = { class: '', properties: {}, sprite: undefined, shape: 'empty', offset: { x: 0, y: 0 } } as const;

interface Placed {
  firstGid: number;
  tileset: Tileset;
}

/** Gives a small number to each tile that a map uses, counting each way of flipping it as another tile. */
export class TileTable {
  readonly tiles: (TiledTile | undefined)[] = [undefined];
  /** By tile number, how many pixels a tile may stick out of its cell. */
  readonly overhangs = [0];
  readonly #images: Images;
  readonly #cell: Size;
  readonly #placed: Placed[] = [];
  readonly #byFile = new Map<string, Tileset>();
  readonly #numbers = new Map<number, number>();
  readonly #spendTilesets = allowance(MAX_TILESETS, 'The map has more than the limit of 1,000 tilesets.');
  readonly #spendTiles = allowance(MAX_DIFFERENT_TILES, TOO_MANY_TILES);

  constructor(map: Entry, images: Images, cell: Size) {
    this.#images = images;
    this.#cell = cell;
    for (const reference of map.list('tilesets')) {
      this.#spendTilesets(1, reference);
      this.#placed.push(this.#load(reference));
    }
    this.#placed.sort((a, b) => a.firstGid - b.firstGid);
  }

  #load(reference: Entry): Placed {
    const { firstgid: firstGid, source } = reference.read(REFERENCE);
    if (!source) return { firstGid, tileset: new Tileset(reference, this.#images) };
    const file = reference.neighbour('tileset', source, 'source');
    const tileset = this.#byFile.get(file.name) ?? new Tileset(openTiled(file, 'tileset'), this.#images);
    this.#byFile.set(file.name, tileset);
    return { firstGid, tileset };
  }

  /** A template counts gids in a tileset of its own. This is the same tile's gid in the map, which may gain that tileset. */
  adopt(reference: Entry, gid: number): number {
    const { firstGid, tileset } = this.#load(reference);
    let placed = this.#placed.find((other) => other.tileset === tileset);
    if (!placed) {
      this.#spendTilesets(1, reference);
      const last = this.#placed.at(-1);
      placed = { firstGid: last ? last.firstGid + last.tileset.count : 1, tileset };
      this.#placed.push(placed);
    }
    return (gid - firstGid + placed.firstGid) >>> 0;
  }

  find(gid: number): { tileset: Tileset; id: number } | undefined {
    const placed = this.#placed.findLast(({ firstGid }) => firstGid <= (gid & ID_BITS));
    return placed && { tileset: placed.tileset, id: (gid & ID_BITS) - placed.firstGid };
  }

  numberOf(gid: number, culprit: Culprit): number {
    let number = this.#numbers.get(gid | 0);
    if (number === undefined) {
      this.#spendTiles(1, culprit);
      const found = this.find(gid);
      const tile = found?.tileset.tile(found.id, gid, this.#cell) ?? { ...NO_SUCH_TILE, gid };
      const excess = (tile.sprite?.frames ?? []).reduce(
        (most, { width, height }) => Math.max(most, width - this.#cell.width, height - this.#cell.height),
        0,
      );
      this.overhangs.push(excess + Math.max(Math.abs(tile.offset.x), Math.abs(tile.offset.y)));
      number = this.tiles.push(tile) - 1;
      this.#numbers.set(gid | 0, number);
    }
    return number;
  }
}
