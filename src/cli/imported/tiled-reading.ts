import type { Sprite } from '../../gfx/sprite.ts';
import type { Entry } from '../../importers/document/entry.ts';
import { Images } from '../../importers/tiled/images.ts';
import type { TiledMap, TiledObject, TileLayer } from '../../importers/tiled/model.ts';
import { ObjectReader } from '../../importers/tiled/objects.ts';
import { openTiled } from '../../importers/tiled/open.ts';
import { readMap } from '../../importers/tiled/read.ts';
import { TileTable } from '../../importers/tiled/tile-table.ts';
import { Tileset } from '../../importers/tiled/tileset.ts';
import type { InputFile } from '../files.ts';
import type { Reading } from '../format.ts';
import { count } from '../output.ts';
import { contactSheet } from '../pictures/contact-sheet.ts';
import { mapFilm, pictureOfMap } from '../pictures/map.ts';
import { onDisk } from './on-disk.ts';

/** With the position that Tiled shows, so that it can be compared with the editor. */
function listObject({ anchor, sprite: _sprite, place: _place, ...rest }: TiledObject): object {
  return { ...rest, ...anchor };
}

function listCells({ tiles }: TiledMap, layer: TileLayer): number[][] {
  const cells: number[][] = [];
  layer.cells.each((column, row, tile) => cells.push([column, row, tiles[tile]!.gid]));
  return cells;
}

function mapReading(map: TiledMap): Reading {
  const { columns: width, rows: height, tileWidth, tileHeight, infinite, properties, warnings } = map;
  const tileLayers = map.layers.filter((layer) => layer.kind === 'tiles');
  const objectLayers = map.layers.filter((layer) => layer.kind === 'objects');
  const imageLayers = map.layers.filter((layer) => layer.kind === 'image').map(({ name }) => ({ name }));
  const size = infinite ? 'an infinite Tiled map of' : `a Tiled map of ${width}×${height}`;
  const holds = `${count(tileLayers.length, 'tile layer')} and ${count(map.objects.length, 'object')}`;
  return {
    description: [`${size} tiles of ${tileWidth}×${tileHeight} pixels, with ${holds}`, ...warnings].join('\n'),
    details: {
      ...{ kind: 'tiled-map', orientation: 'orthogonal', infinite, width, height, tileWidth, tileHeight, properties },
      // A million cells are listed only if they are printed.
      tileLayers: tileLayers.map((layer) => ({ name: layer.name, cells: { toJSON: () => listCells(map, layer) } })),
      objectLayers: objectLayers.map(({ name, objects }) => ({ name, objects: objects.map(listObject) })),
      imageLayers,
      warnings,
    },
    picture: () => pictureOfMap(map),
    film: () => mapFilm(map),
    stage: async () => (await import('./cavern-stage.ts')).toCavernStage(map),
  };
}

function tilesetReading(root: Entry): Reading {
  const tileset = new Tileset(root, new Images());
  const { tilewidth: width, tileheight: height } = tileset.settings;
  const tiles = tileset.ids().map((id) => ({ id, ...tileset.tile(id, id + 1, { width, height }) }));
  const named = tiles.map(({ id, class: name, sprite }): [string, Sprite] => [`${id} ${name}`.trim(), sprite!]);
  return {
    description: `a Tiled tileset of ${count(tiles.length, 'tile')} of ${width}×${height}`,
    details: { kind: 'tiled-tileset', tiles: tiles.map(({ id, class: name, shape }) => ({ id, class: name, shape })) },
    picture: () => contactSheet(Object.fromEntries(named)),
  };
}

function templateReading(root: Entry): Reading {
  const images = new Images();
  const object = new ObjectReader(new TileTable(root, images, { width: 1, height: 1 }), images).readTemplate(root);
  const { kind, sprite } = object;
  return {
    description: `a Tiled template of one ${kind} object`,
    details: { kind: 'tiled-template', object: listObject(object) },
    picture: sprite && (() => sprite.frames[0]!),
  };
}

/** A map, a tileset or a template. JSON from before Tiled 1.0 does not say which. */
export function readTiledFile(file: InputFile): Reading {
  const root = openTiled(onDisk(file));
  const { type, layers, tilewidth } = root.fields;
  if (type === 'template') return templateReading(root);
  if (type === 'map' || (tilewidth && layers)) return mapReading(readMap(root));
  if (type === 'tileset' || tilewidth) return tilesetReading(root);
  throw root.fault('This is not a Tiled map, tileset or template, nor an Aseprite sheet.');
}
