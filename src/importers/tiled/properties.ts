import * as v from 'valibot';
import { type Entry, isRecord } from '../document/entry.ts';
import { flag, numberFrom, text } from '../document/fields.ts';
import type { Properties, TiledValue } from './model.ts';

/** Tiled puts the alpha first, and the engine last. */
export const colour = v.pipe(
  text,
  v.regex(/^(#?([\da-f]{2}){3,4})?$/i, 'a colour such as #rrggbb'),
  v.transform((hex) => hex.toLowerCase().replace(/^#?(..)?(.{6})$/, (_, alpha = 'ff', rgb) => `#${rgb}${alpha}`)),
);

export const distance = numberFrom(-1e12, 1e12);

const NAME = v.object({ name: text });
const CLASS = v.object({ class: v.optional(text), type: v.optional(text) });
const NUMBER = v.object({ value: numberFrom(-Number.MAX_VALUE, Number.MAX_VALUE) });
const TEXT = v.object({ value: v.optional(text, '') });
const SIMPLE_TYPES = new Map<unknown, v.GenericSchema<unknown, { value: TiledValue }>>([
  ['int', NUMBER],
  ['float', NUMBER],
  ['object', NUMBER],
  ['bool', v.object({ value: flag })],
  ['color', v.object({ value: colour })],
]);

/** A table of plain JSON values, as the members of a class and the properties of old maps are saved. */
function readTable(table: Entry | undefined): Properties {
  const plain = (key: string, value: unknown): TiledValue => {
    if (Array.isArray(value)) return table!.list(key).map(readValue);
    return isRecord(value) ? readTable(table!.child(key)) : ((value ?? '') as TiledValue);
  };
  const members = Object.entries(table?.fields ?? {}).filter(([key]) => !key.startsWith('@'));
  return Object.fromEntries(members.map(([key, value]) => [key, plain(key, value)]));
}

function readValue(property: Entry): TiledValue {
  const { type, value } = property.fields;
  if (type === 'list') return property.list('value').map(readValue);
  if (type === 'class') return isRecord(value) ? readTable(property.child('value')) : readProperties(property);
  return property.read(SIMPLE_TYPES.get(type) ?? TEXT).value;
}

export function readProperties(owner: Entry, key = 'properties'): Properties {
  if (isRecord(owner.fields[key])) return readTable(owner.child(key));
  return Object.fromEntries(owner.list(key).map((property) => [property.read(NAME).name, readValue(property)]));
}

/** The class of a tile or an object, which only Tiled 1.9 saves under that name. */
export function readClass(owner: Entry): string {
  const names = owner.read(CLASS);
  return names.class || names.type || '';
}
