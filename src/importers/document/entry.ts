import * as v from 'valibot';
import { FileError, type Place, placeAt } from '../../text/file-error.ts';
import { type Found, findNeighbour, pathsFrom } from '../files.ts';

export type Key = string | number;
export type Fields = Record<string, unknown>;

/** A parsed JSON or XML file. */
interface Document {
  file: Found;
  text: string;
  /** Where in `text` the value at this path starts, or else the nearest one around it. It may be slow. */
  offsetOf(path: readonly Key[]): number;
}

export const MAX_DEPTH = 100;
export const TOO_DEEP = `Groups or properties nest too deeply: the limit is ${MAX_DEPTH} levels. Flatten them.`;

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Quotes a few words of a file in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** One object in a document, which knows its place and so can be blamed. */
export class Entry {
  readonly document: Document;
  readonly fields: Fields;
  readonly path: readonly Key[];

  constructor(document: Document, fields: unknown, path: readonly Key[] = []) {
    this.document = document;
    this.path = path;
    if (!isRecord(fields)) throw this.fault('There should be an object in { } here.');
    // A list and its item are two steps of a path.
    if (path.length > 2 * MAX_DEPTH) throw this.fault(TOO_DEEP);
    this.fields = fields;
  }

  place(...keys: Key[]): Place {
    return placeAt(this.document.file.name, this.document.text, this.document.offsetOf([...this.path, ...keys]));
  }

  fault(reason: string, ...keys: Key[]): FileError {
    return new FileError(this.place(...keys), reason);
  }

  /** The fields that a schema lists. Its messages must finish the sentence "It should be…". */
  read<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> {
    const { success, output, issues } = v.safeParse(schema, this.fields, { abortEarly: true });
    if (success) return output;
    const [{ path = [], input, message, type }] = issues;
    const keys = path.map(({ key }) => key as Key);
    const name = quote(keys.join('.'));
    if (input === undefined) throw this.fault(`The setting ${name} is missing.`, ...keys);
    const given = typeof input === 'object' ? '' : `, not ${quote(String(input))}`;
    throw this.fault(`${name} should be ${type === 'object' ? 'an object in { }' : message}${given}.`, ...keys);
  }

  child(key: string): Entry | undefined {
    return this.fields[key] == null ? undefined : new Entry(this.document, this.fields[key], [...this.path, key]);
  }

  /** The objects in a list, or in a table by name. */
  list(key: string): Entry[] {
    const items = this.fields[key] ?? [];
    if (typeof items !== 'object') throw this.fault(`"${key}" should be a list.`, key);
    const keyed: [Key, unknown][] = Array.isArray(items) ? [...items.entries()] : Object.entries(items);
    return keyed.map(([at, item]) => new Entry(this.document, item, [...this.path, key, at]));
  }

  /** The file that `reference`, which is the value of `key`, leads to. */
  neighbour(kind: string, reference: string, key: string): Found {
    const { file } = this.document;
    const found = findNeighbour(file, reference);
    if (found) return found;
    const tried = pathsFrom(file, reference).join(' and ');
    const advice = typeof file.files === 'function' ? '' : " Check that the game's files include it.";
    throw this.fault(`The ${kind} ${quote(reference)} is missing: tried ${tried}. Put it there.${advice}`, key);
  }
}
