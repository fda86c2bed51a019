import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate';

/** Deflate swells at most 1,032 times, so one slice unpacks to no more than 17 MB. */
const SLICE_BYTES = 16_384;
const ADLER_MODULUS = 65_521;
/** The most bytes whose sums fit in 31 bits. */
const ADLER_RUN = 3800;

/** The `size` bytes that `unpack` passes on piece by piece. It throws at the first piece too many. */
export function gather(size: number, unpack: (take: (piece: Uint8Array) => void) => void): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  unpack((piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
  });
  if (filled < size) throw new RangeError('The data is cut short.');
  return bytes;
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; low %= ADLER_MODULUS, high %= ADLER_MODULUS) {
    for (const end = Math.min(at + ADLER_RUN, bytes.length); at < end; high += low) low += bytes[at++]!;
  }
  return (high << 16) | low;
}

/** Unpacks zlib or gzip data, and throws unless that gives exactly `size` bytes. */
export function inflate(packed: Uint8Array, size: number): Uint8Array {
  const isGzip = packed[0] === 0x1f;
  const bytes = gather(size, (take) => {
    // A stream sets up 160 KB of buffers, which is too slow for each of a map's thousands of chunks.
    if (packed.length <= SLICE_BYTES) {
      take((isGzip ? gunzipSync : unzlibSync)(packed, { out: new Uint8Array(size + 1) }));
      return;
    }
    const stream = isGzip ? new Gunzip(take) : new Unzlib(take);
    for (let at = 0; at < packed.length; at += SLICE_BYTES) {
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
  });
  const stated = packed.subarray(-4).reduce((sum, byte) => (sum << 8) | byte, 0);
  if (!isGzip && stated !== adler32(bytes)) throw new RangeError('The checksum is wrong.');
  return bytes;
}
