import { Decompress } from 'fzstd';
import { gather } from '../inflate.ts';

const MAGIC = 0xfd2fb528;
/** The flags of a frame whose window is the size that the next four bytes give. */
const SIZED_FRAME = 0xa0;
const HEADER_BYTES = 9;
const REPEATED_BYTE_BLOCK = 1;
/** Far below the 128 KB of a full block. fzstd shifts its whole window after each one. */
const LEAST_AVERAGE_BLOCK_BYTES = 4096;

/**
 * Unpacks one Zstandard frame, and throws unless that gives exactly `size` bytes. A header can ask fzstd for a window
 * of 2 GB, so the frame's blocks are given a new one that asks for no more than the result needs.
 */
export function unzstd(packed: Uint8Array, size: number): Uint8Array {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  if (view.getUint32(0, true) !== MAGIC) throw new RangeError('This is not Zstandard.');
  const flags = view.getUint8(4);
  const hasWindow = (flags & 0x20) === 0;
  const start = 5 + Number(hasWindow) + [0, 1, 2, 4][flags & 3]! + [Number(!hasWindow), 2, 4, 8][flags >> 6]!;
  let end = start;
  for (let blocks = 0, last = 0; !last; blocks++) {
    if (blocks > 16 + size / LEAST_AVERAGE_BLOCK_BYTES) throw new RangeError('There are too many blocks.');
    const header = view.getUint16(end, true) | (view.getUint8(end + 2) << 16);
    last = header & 1;
    end += 3 + (((header >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : header >> 3);
  }
  const window = hasWindow ? 2 ** (10 + (packed[5]! >> 3)) * (1 + (packed[5]! & 7) / 8) : Infinity;
  const blocks = packed.subarray(start, end);
  const frame = new Uint8Array(HEADER_BYTES + blocks.length);
  frame.set([...packed.subarray(0, 4), SIZED_FRAME]);
  new DataView(frame.buffer).setUint32(5, Math.min(window, size + 1), true);
  frame.set(blocks, HEADER_BYTES);
  return gather(size, (take) => new Decompress(take).push(frame, true));
}
