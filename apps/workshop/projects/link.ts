import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { type Creation, CreationSchema, MAX_BYTES } from '../../arcade/saves/creation.ts';

const VERSION = 1;
/** Well inside what every browser takes as an address. */
const LONGEST_LINK = 200_000;

/** Why a link cannot be made or opened. The page has words for each. */
export class LinkError extends Error {
  readonly problem: 'cutOff' | 'tooBig' | 'newer';

  constructor(problem: LinkError['problem']) {
    super(problem);
    this.problem = problem;
  }
}

/** The parts of a link's address after `#/workshop/link/`: the version, then JSON as zlib in base64url. */
export async function packLink(creation: Creation): Promise<string[]> {
  const json = new Blob([JSON.stringify(v.parse(CreationSchema, creation))]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(strFromU8(new Uint8Array(packed), true));
  if (json.size > MAX_BYTES || base64.length > LONGEST_LINK) throw new LinkError('tooBig');
  return [String(VERSION), base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')];
}

/** The creation in a link. Unpacking stops as soon as it passes the limit, and zlib's checksum finds any damage. */
export async function unpackLink([version = '', data = '']: readonly string[]): Promise<Creation> {
  if (Number(version) > VERSION) throw new LinkError('newer');
  if (data.length > LONGEST_LINK) throw new LinkError('tooBig');
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    // Mail wraps long lines, and the punctuation of a sentence gets copied along with a link.
    const base64 = decodeURIComponent(data)
      .replace(/[^\w-]/g, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    const packed = new Blob([strToU8(atob(base64), true) as Uint8Array<ArrayBuffer>]);
    const json = packed.stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(meter);
    return v.parse(CreationSchema, await new Response(json).json());
  } catch {
    throw new LinkError(size > MAX_BYTES ? 'tooBig' : 'cutOff');
  }
}
