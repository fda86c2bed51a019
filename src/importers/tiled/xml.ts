import { XmlElement } from '@rgrove/parse-xml';
import { FileError, placeAt } from '../../text/file-error.ts';
import { xmlRoot } from '../../text/xml.ts';
import { Entry, type Fields, isRecord, type Key, MAX_DEPTH, TOO_DEEP } from '../document/entry.ts';
import type { Found } from '../files.ts';

/** A polygon's corner counts as a tag, since each becomes an object too. */
const MAX_TAGS = 500_000;
const CELL_ELEMENT = /<tile(?:\s+gid\s*=\s*["'](\d+)["'])?\s*(?:\/>|>\s*<\/tile>)/g;
/** Short runs keep the pieces of each replacement from outliving a garbage collection. */
const CELL_RUN = new RegExp(`(?:${CELL_ELEMENT.source}\\s*){1,1000}`, 'g');
/** The lists of Tiled's JSON that these elements belong in. */
const LISTS = new Map(
  Object.entries({
    tileset: 'tilesets',
    tile: 'tiles',
    object: 'objects',
    chunk: 'chunks',
    frame: 'animation',
    property: 'properties',
    item: 'value',
    layer: 'layers',
    objectgroup: 'layers',
    imagelayer: 'layers',
    group: 'layers',
  }),
);

/** A million elements take the parser seconds, so cells become CSV first, padded to keep every position. */
function withCellsAsCsv(text: string): string {
  return text.replace(CELL_RUN, (run) => run.replace(CELL_ELEMENT, '0$1,').padEnd(run.length));
}

function hasTooManyTags(xml: string): boolean {
  let tags = 0;
  for (const [, points] of xml.matchAll(/<(?:poly\w+\s[^<>]*?points\s*=\s*["']([^"']*))?/g)) {
    tags += points ? points.split(/\s+/, MAX_TAGS + 1).length : 1;
    if (tags > MAX_TAGS) break;
  }
  return tags > MAX_TAGS;
}

function addChild(fields: Fields, parent: string, child: XmlElement, depth: number): void {
  const { name, attributes } = child;
  const converted = convert(child, depth + 1);
  const list = parent === 'template' || (parent === 'tile' && name === 'objectgroup') ? undefined : LISTS.get(name);
  if (list) {
    if (list === 'layers') converted.type = name === 'layer' ? 'tilelayer' : name;
    if (!Array.isArray(fields[list])) fields[list] = [];
    (fields[list] as Fields[]).push(converted);
    return;
  }
  if (name === 'properties' || name === 'animation' || name === 'data') {
    Object.assign(fields, converted, { '@': fields['@'] });
  } else if (name === 'image') {
    const embedded = converted.data && `data:image/png;base64,${converted.data}`;
    Object.assign(fields, { image: embedded || attributes.source, transparentcolor: attributes.trans });
  } else if (name === 'polygon' || name === 'polyline') {
    const pairs = attributes.points?.match(/\S+/g) ?? [];
    fields[name] = pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
  } else fields[name] = ['ellipse', 'point', 'capsule'].includes(name) || converted;
  fields[`@${name}`] = child.start;
}

/** An element as Tiled's JSON would have it. Keys that start with `@`, as no attribute can, hold offsets. */
function convert(element: XmlElement, depth: number): Fields {
  if (depth > 2 * MAX_DEPTH) throw new RangeError(TOO_DEEP);
  const { name, children } = element;
  const fields: Fields = { ...element.attributes, '@': element.start };
  if (name === 'data' || name === 'chunk') fields.data = element.text;
  if (name === 'text') fields.text = element.text;
  const isCompound = fields.type === 'class' || fields.type === 'list';
  if ((name === 'property' || name === 'item') && !isCompound) fields.value ??= element.text;
  for (const child of children) if (child instanceof XmlElement) addChild(fields, name, child, depth);
  return fields;
}

function offsetIn(root: Fields, path: readonly Key[]): number {
  let value: unknown = root;
  let offset = root['@'];
  for (const key of path) {
    const holder = (value ?? {}) as Fields;
    value = holder[key];
    offset = holder[`@${key}`] ?? (isRecord(value) ? value['@'] : undefined) ?? offset;
  }
  return offset as number;
}

/** Reads any of Tiled's XML files into the form of its JSON. Nothing is fetched and no entity is expanded. */
export function readXml(file: Found, text: string): Entry {
  const faultAt = (offset: number, reason: string): FileError =>
    new FileError(placeAt(file.name, text, offset), reason);
  // Tiled reads a file that has blank lines before its declaration.
  const xml = withCellsAsCsv(text).replace(/^\s+<\?xml\s[^<>]*>/, (start) => start.replace(/./g, ' '));
  if (hasTooManyTags(xml))
    throw faultAt(0, 'The file has more than the limit of 500,000 tags and corners. Split the map.');
  const top = xmlRoot(xml, faultAt, TOO_DEEP);
  let root: Fields;
  try {
    root = { ...convert(top, 0), type: top.name };
  } catch {
    // Depth is all that `convert` refuses.
    throw faultAt(0, TOO_DEEP);
  }
  return new Entry({ file, text, offsetOf: (path) => offsetIn(root, path) }, root);
}
