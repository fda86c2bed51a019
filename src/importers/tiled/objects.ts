import * as v from 'valibot';
import type { Sprite } from '../../gfx/sprite.ts';
import { cos, type Point, sin } from '../../sim/maths.ts';
import { allowance } from '../allowance.ts';
import type { Entry } from '../document/entry.ts';
import { flag, numberFrom, text, wholeFrom } from '../document/fields.ts';
import { pathsFrom } from '../files.ts';
import { MAX_IMAGE_SIDE } from '../png/decode.ts';
import type { Images } from './images.ts';
import { MAX_GID } from './layer-data.ts';
import type { Properties, TiledObject } from './model.ts';
import { openTiled } from './open.ts';
import { distance, readClass, readProperties } from './properties.ts';
import { POINT } from './shape.ts';
import type { TileTable } from './tile-table.ts';
import { ID_BITS, type Size } from './tileset.ts';

// Nothing has a default here, because what an object leaves out comes from its template.
const OBJECT = v.partial(
  v.object({
    id: wholeFrom(0, MAX_GID),
    name: text,
    x: distance,
    y: distance,
    width: distance,
    height: distance,
    rotation: distance,
    visible: flag,
    opacity: numberFrom(0, 1),
    gid: wholeFrom(0, MAX_GID),
    template: text,
  }),
);
const WORDS = v.object({ text: v.optional(text, '') });
const KINDS = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;
const MAX_PARTS = 2_000_000;

type Described = v.InferOutput<typeof OBJECT> &
  Partial<Pick<TiledObject, 'class' | 'kind' | 'points' | 'text'>> & { properties: Properties };

function describe(entry: Entry): Described {
  const described: Described = { ...entry.read(OBJECT), properties: readProperties(entry) };
  const kind = KINDS.find((key) => entry.fields[key]);
  const className = readClass(entry);
  return {
    ...described,
    ...(className && { class: className }),
    ...(kind && { kind }),
    ...(kind === 'text' && entry.child(kind)!.read(WORDS)),
    ...(kind?.startsWith('poly') && { points: entry.list(kind).map((corner) => corner.read(POINT)) }),
  };
}

/** The box around some points, or the box of that size whose corner is at (0, 0). */
function boxAround(points: readonly Point[] | undefined, size: Size): Point & Size {
  if (!points?.length) return { x: size.width / 2, y: size.height / 2, ...size };
  const edge = (pick: (a: number, b: number) => number, axis: 'x' | 'y'): number =>
    points.reduce((best, point) => pick(best, point[axis]), points[0]![axis]);
  const [left, right, top, bottom] = [
    edge(Math.min, 'x'),
    edge(Math.max, 'x'),
    edge(Math.min, 'y'),
    edge(Math.max, 'y'),
  ];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** Reads the objects of one map, sharing their templates and pictures. */
export class ObjectReader {
  readonly #table: TileTable;
  readonly #images: Images;
  readonly #templates = new Map<string, Described>();
  readonly #sprites = new Map<string, Sprite | undefined>();
  readonly #spendParts = allowance(
    MAX_PARTS,
    'The map is over the limit of 2 million objects, corners and properties.',
  );

  constructor(table: TileTable, images: Images) {
    this.#table = table;
    this.#images = images;
  }

  #describeTemplate(root: Entry): Described {
    const [object, tileset] = [root.child('object'), root.child('tileset')];
    if (!object) throw root.fault('This template holds no object.');
    const described = describe(object);
    if (described.template) throw object.fault('A template cannot be made from a template. Remove its "template".');
    if (described.gid && tileset) described.gid = this.#table.adopt(tileset, described.gid);
    return described;
  }

  #template(user: Entry, reference: string): Described {
    const [path = ''] = pathsFrom(user.document.file, reference);
    const described =
      this.#templates.get(path) ??
      this.#describeTemplate(openTiled(user.neighbour('template', reference, 'template'), 'template'));
    this.#templates.set(path, described);
    return described;
  }

  /** A tile object's picture, and its box from its anchor, which is its bottom left unless the tileset says otherwise. */
  #tileBody(entry: Entry, gid: number, given: Size, angle: number): { box: Point & Size; sprite?: Sprite } {
    const found = this.#table.find(gid);
    const picture = found?.tileset.picture(found.id);
    const [width, height] = [given.width || (picture?.width ?? 0), given.height || (picture?.height ?? 0)];
    const { objectalignment = 'unspecified', tileoffset = { x: 0, y: 0 } } = found?.tileset.settings ?? {};
    const corner = objectalignment === 'unspecified' ? 'bottomleft' : objectalignment;
    const side = (low: string, high: string): number => (corner.includes(low) ? 0.5 : corner.includes(high) ? -0.5 : 0);
    const x = width * (side('left', 'right') + tileoffset.x / (picture?.width ?? Infinity));
    const y = height * (side('top', 'bottom') + tileoffset.y / (picture?.height ?? Infinity));
    const size = { width: Math.round(Math.abs(width)) || 1, height: Math.round(Math.abs(height)) || 1 };
    const key = `${gid} ${size.width} ${size.height} ${Math.round(angle)}`;
    if (!this.#sprites.has(key)) {
      if (Math.max(size.width, size.height) > MAX_IMAGE_SIDE) {
        throw entry.fault('This tile object is over the limit of 16,384 pixels a side. Make it smaller.');
      }
      // A turned copy is made when it is drawn.
      if (angle) this.#images.spendPixels(size.width ** 2 + size.height ** 2, entry);
      this.#sprites.set(key, found?.tileset.sprite(found.id, gid, size));
    }
    return { box: { x, y, width, height }, sprite: this.#sprites.get(key) };
  }

  /** `offset` is that of the object's layer. */
  read(entry: Entry, offset: Point): TiledObject {
    const own = describe(entry);
    return this.#build(entry, own, own.template ? this.#template(entry, own.template) : undefined, offset);
  }

  /** The object in a template's own file. */
  readTemplate(root: Entry): TiledObject {
    return this.#build(root, this.#describeTemplate(root), undefined, { x: 0, y: 0 });
  }

  #build(entry: Entry, own: Described, template: Described | undefined, offset: Point): TiledObject {
    const merged = { ...template, ...own };
    const { name = '', width = 0, height = 0, rotation: angle = 0, visible = true, opacity = 1, gid = 0 } = merged;
    const { id = 0, x = 0, y = 0 } = own;
    const tile = gid & ID_BITS ? this.#table.tiles[this.#table.numberOf(gid, entry)] : undefined;
    const properties = { ...tile?.properties, ...template?.properties, ...own.properties };
    this.#spendParts(1 + Object.keys(properties).length + (merged.points?.length ?? 0), entry);
    const size = { width, height };
    const { box, sprite } = tile ? this.#tileBody(entry, gid, size, angle) : { box: boxAround(merged.points, size) };
    const [s, c] = [sin(angle), cos(angle)];
    const inMap = (point: Point): Point => ({
      x: offset.x + x + point.x * c - point.y * s,
      y: offset.y + y + point.x * s + point.y * c,
    });
    return {
      id,
      name,
      class: merged.class ?? tile?.class ?? '',
      kind: tile ? 'tile' : (merged.kind ?? 'rectangle'),
      ...box,
      ...inMap(box),
      anchor: { x, y },
      angle,
      visible,
      alpha: opacity,
      properties,
      points: merged.points?.map(inMap),
      text: merged.text,
      gid: tile?.gid,
      sprite,
      place: () => entry.place(),
    };
  }
}
