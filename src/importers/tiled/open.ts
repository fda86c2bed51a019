import { type Entry, quote } from '../document/entry.ts';
import { readJson } from '../document/json.ts';
import { type Found, textOf } from '../files.ts';
import { readXml } from './xml.ts';

/** Parses a Tiled file as XML or JSON by what it holds, since either may have any extension. */
export function openTiled(file: Found, kind?: 'map' | 'tileset' | 'template'): Entry {
  const text = textOf(file);
  const root = (/^\s*</.test(text) ? readXml : readJson)(file, text);
  const { type } = root.fields;
  if (kind && typeof type === 'string' && type !== kind) {
    throw root.fault(`This should be a Tiled ${kind}, but it is a ${quote(type)}.`);
  }
  return root;
}
