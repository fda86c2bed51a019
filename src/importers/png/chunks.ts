import { strFromU8 } from 'fflate';

/** What a PNG file holds, with its pixels still packed. */
export interface PngParts {
  width: number;
  height: number;
  /** Bits in each sample. */
  depth: number;
  colourType: number;
  channels: number;
  interlaced: boolean;
  palette: Uint8Array;
  transparency: Uint8Array;
  packed: Uint8Array;
}

export const INDEXED = 3;

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const COLOUR_TYPES: Readonly<Record<number, { channels: number; depths: number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};
/** A chunk's length, type and checksum. */
const FRAMING_BYTES = 12;

export function isPng(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, SIGNATURE.length), true) === SIGNATURE;
}

/** Throws if the file is damaged. Colour profiles, text and the later frames of an animation are passed over. */
export function readParts(bytes: Uint8Array): PngParts {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [depth, colourType] = [view.getUint8(24), view.getUint8(25)];
  const kind = COLOUR_TYPES[colourType];
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  if (!kind?.depths.includes(depth) || width * height === 0) throw new RangeError('The header is damaged.');
  const packed = new Uint8Array(bytes.length);
  let filled = 0;
  let palette: Uint8Array = new Uint8Array();
  let transparency: Uint8Array = new Uint8Array();
  for (let at = SIGNATURE.length; at + FRAMING_BYTES <= bytes.length; at += FRAMING_BYTES + view.getUint32(at)) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const body = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    if (type === 'IEND') break;
    if (type === 'PLTE') palette = body;
    if (type === 'tRNS') transparency = body;
    if (type === 'IDAT') {
      packed.set(body, filled);
      filled += body.length;
    }
  }
  if (colourType === INDEXED && palette.length === 0) throw new RangeError('The palette is missing.');
  const header = { width, height, depth, colourType, channels: kind.channels, interlaced: view.getUint8(28) === 1 };
  return { ...header, palette, transparency, packed: packed.subarray(0, filled) };
}
