import type { Colour } from '../../gfx/colour.ts';
import type { Sprite } from '../../gfx/sprite.ts';
import type { Box } from '../../kit/shapes.ts';
import type { TileShape } from '../../kit/tile-map.ts';
import type { Point } from '../../sim/maths.ts';
import type { Place } from '../../text/file-error.ts';
import type { Cells } from './cells.ts';

/** The value of a custom property. A colour is `#rrggbbaa`, and a reference to an object is its id. */
export type TiledValue = string | number | boolean | readonly TiledValue[] | { readonly [name: string]: TiledValue };

export type Properties = Readonly<Record<string, TiledValue>>;

/** What a maker can attach to anything in Tiled. */
interface Labelled {
  /** Called Type in some versions of Tiled. Empty if there is none. */
  readonly class: string;
  readonly properties: Properties;
}

/** A tile, flipped as the map has it. */
export interface TiledTile extends Labelled {
  /** Tiled's global id, with the flip bits. */
  readonly gid: number;
  /** Missing if no tileset has this tile. */
  readonly sprite: Sprite | undefined;
  /** The part of its cell that is solid. */
  readonly shape: TileShape;
  /** Its tileset's drawing offset. */
  readonly offset: Point;
}

/** Something on an object layer. As with any `Box`, (x, y) is its centre; the layer's offset is included. */
export interface TiledObject extends Labelled, Readonly<Box> {
  readonly id: number;
  readonly name: string;
  readonly kind: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
  /** The X and Y that Tiled shows, which it turns about. */
  readonly anchor: Point;
  /** Degrees clockwise. The width and height are those before turning. */
  readonly angle: number;
  readonly visible: boolean;
  readonly alpha: number;
  /** The corners of a polygon or polyline, as positions in the map. */
  readonly points?: readonly Point[];
  readonly text?: string;
  /** A tile object's global id, with the flip bits. */
  readonly gid?: number;
  /** A tile object's picture, flipped and at the object's size. */
  readonly sprite?: Sprite;
  /** Finds it in the file, for a `FileError`. */
  place(): Place;
}

/** What every layer has, with the settings of the groups around it folded in. */
export interface LayerSettings extends Labelled {
  readonly name: string;
  /** The names of the groups around it, from the outermost. */
  readonly groups: readonly string[];
  readonly visible: boolean;
  /** In pixels. */
  readonly offset: Point;
  readonly parallax: Point;
  /** Red, green, blue and opacity from 0 to 1, which multiply its pixels. */
  readonly tint: readonly number[];
  /** Finds it in the file, for a `FileError`. */
  place(): Place;
}

export interface TileLayer extends LayerSettings {
  readonly kind: 'tiles';
  readonly cells: Cells;
  /** How many pixels its tiles may stick out of their cells. */
  readonly overhang: number;
}

export interface ObjectLayer extends LayerSettings {
  readonly kind: 'objects';
  readonly objects: readonly TiledObject[];
  /** Those that have pictures, from back to front. */
  readonly drawn: readonly TiledObject[];
}

export interface ImageLayer extends LayerSettings {
  readonly kind: 'image';
  readonly sprite: Sprite | undefined;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

/** A layer of tiles, of objects or of one image. */
export type TiledLayer = TileLayer | ObjectLayer | ImageLayer;

/** A map made in Tiled. Positions are Tiled's own, so on an infinite map they can be negative. */
export interface TiledMap extends Labelled {
  readonly file: string;
  /** The size in tiles, which does not bound an infinite map. */
  readonly columns: number;
  readonly rows: number;
  readonly infinite: boolean;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly background: Colour | undefined;
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  readonly parallaxOrigin: Point;
  /** From back to front, with groups flattened. */
  readonly layers: readonly TiledLayer[];
  /** Those of every object layer. */
  readonly objects: readonly TiledObject[];
  /** What each tile number in a layer or a collision map stands for. Number 0 is no tile. */
  readonly tiles: readonly (TiledTile | undefined)[];
  /** What will not look as it does in Tiled. */
  readonly warnings: readonly string[];
}
