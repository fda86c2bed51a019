import * as v from 'valibot';
import { type Entry, quote } from '../document/entry.ts';
import { text } from '../document/fields.ts';
import { fromBase64 } from '../files.ts';
import { inflate } from '../inflate.ts';
import { unzstd } from './zstd.ts';

export const MAX_GID = 0xffffffff;

const STORAGE = v.object({ encoding: v.optional(text, ''), compression: v.optional(text, '') });
const UNPACKERS = new Map<string, (packed: Uint8Array, size: number) => Uint8Array>([
  ['', (bytes) => bytes],
  ['zlib', inflate],
  ['gzip', inflate],
  ['zstd', unzstd],
]);
const [ZERO, NINE, COMMA, SPACE] = [48, 57, 44, 32];
const NOT_A_GID = 'is not a tile. Each cell must be a whole number from 0 to 4294967295.';

function checkCount(block: Entry, found: number, wanted: number): void {
  if (found === wanted) return;
  throw block.fault(`There are ${found} cells here, but the width and height call for ${wanted}.`, 'data');
}

function fromCsv(block: Entry, csv: string, count: number): Uint32Array {
  const gids = new Uint32Array(count);
  let found = 0;
  for (let at = 0; at < csv.length; at++) {
    let code = csv.charCodeAt(at);
    if (code <= SPACE || code === COMMA) continue;
    const start = at;
    let gid = 0;
    for (; code >= ZERO && code <= NINE; code = csv.charCodeAt(++at)) gid = gid * 10 + code - ZERO;
    if (gid > MAX_GID || (code > SPACE && code !== COMMA)) {
      const [word] = csv.slice(start, start + 100).split(/[,\n]/);
      throw block.fault(`Cell number ${found + 1}, ${quote(word!)}, ${NOT_A_GID}`, 'data');
    }
    gids[found++] = gid;
  }
  checkCount(block, found, count);
  return gids;
}

function fromList(block: Entry, list: unknown[], count: number): Uint32Array {
  const odd = list.findIndex((gid) => typeof gid !== 'number' || gid !== gid >>> 0);
  if (odd >= 0) throw block.fault(`This ${NOT_A_GID}`, 'data', odd);
  checkCount(block, list.length, count);
  return new Uint32Array(list as number[]);
}

/** The cells of a layer, or of one of its chunks, in whichever way the layer stores them. */
export function readGids(layer: Entry, block: Entry, count: number): Uint32Array {
  const { data, tiles } = block.fields;
  if (Array.isArray(data)) return fromList(block, data, count);
  if (tiles) throw block.fault(`This ${NOT_A_GID}`, 'tiles', 0);
  if (typeof data !== 'string') throw block.fault('The cells are missing: there is no "data".');
  const { encoding, compression } = layer.read(STORAGE);
  if (encoding === '' || encoding === 'csv') return fromCsv(block, data, count);
  const unpack = encoding === 'base64' ? UNPACKERS.get(compression) : undefined;
  if (!unpack) {
    const format = quote(`${encoding} ${compression}`.trim());
    throw layer.fault(
      `Layers stored as ${format} are not supported. In Map Properties, set Tile Layer Format to CSV.`,
      'data',
    );
  }
  let bytes: Uint8Array;
  try {
    bytes = unpack(fromBase64(data.trim()), 4 * count);
  } catch {
    const reason = `The ${compression || encoding} data is damaged, or is not the ${count} cells that the width and height call for.`;
    throw block.fault(reason, 'data');
  }
  checkCount(block, bytes.length / 4, count);
  return new Uint32Array(bytes.buffer, 0, count);
}
