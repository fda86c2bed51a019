import * as v from 'valibot';
import { type Entry, quote } from '../document/entry.ts';
import { choice, flag, text, wholeFrom } from '../document/fields.ts';
import { type Files, openFile } from '../files.ts';
import { MAX_IMAGE_SIDE } from '../png/decode.ts';
import { MAX_COORDINATE } from './cells.ts';
import { Images } from './images.ts';
import { LayerReader } from './layers.ts';
import type { TiledMap } from './model.ts';
import { openTiled } from './open.ts';
import { colour, distance, readProperties } from './properties.ts';
import { TileTable } from './tile-table.ts';

const MAP = v.object({
  orientation: v.optional(v.pipe(text, v.toLowerCase()), 'orthogonal'),
  width: wholeFrom(0, MAX_COORDINATE),
  height: wholeFrom(0, MAX_COORDINATE),
  tilewidth: wholeFrom(1, MAX_IMAGE_SIDE),
  tileheight: wholeFrom(1, MAX_IMAGE_SIDE),
  infinite: v.optional(flag, false),
  class: v.optional(text, ''),
  backgroundcolor: v.optional(colour),
  renderorder: v.optional(choice(['right-down', 'right-up', 'left-down', 'left-up']), 'right-down'),
  parallaxoriginx: v.optional(distance, 0),
  parallaxoriginy: v.optional(distance, 0),
});

export function readMap(root: Entry): TiledMap {
  const map = root.read(MAP);
  if (map.orientation !== 'orthogonal') {
    const advice = 'In Map > Map Properties, set Orientation to Orthogonal.';
    throw root.fault(`The orientation ${quote(map.orientation)} is not supported. ${advice}`, 'orientation');
  }
  const images = new Images();
  const table = new TileTable(root, images, { width: map.tilewidth, height: map.tileheight });
  const reader = new LayerReader(table, images, map.infinite);
  const layers = reader.read(root);
  return {
    file: root.document.file.name,
    class: map.class,
    properties: readProperties(root),
    columns: map.width,
    rows: map.height,
    infinite: map.infinite,
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    background: map.backgroundcolor || undefined,
    renderOrder: map.renderorder,
    parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
    layers,
    objects: layers.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : [])),
    tiles: table.tiles,
    warnings: [...reader.warnings.values()],
  };
}

/** Reads an orthogonal Tiled map, in XML or JSON, with its tilesets, templates and images. */
export function readTiled(files: Files, path: string): TiledMap {
  return readMap(openTiled(openFile(files, path), 'map'));
}
