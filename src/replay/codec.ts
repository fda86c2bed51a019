import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import type { Rules } from '../sim/rules.ts';
import { USUAL_TICKS_PER_SECOND } from '../sim/rules.ts';
import type { Replay } from '../sim/session.ts';
import { Simulation } from '../sim/simulation.ts';
import { FileError } from '../text/file-error.ts';
import { contentText, parseContent } from './content.ts';
import { concatenate, DAMAGED, joinFile, splitFile } from './header.ts';
import { BYTES_PER_HOLD, fromTrack, toTrack } from './input-track.ts';
import { MAX_CONTENT_BYTES, MAX_TICKS } from './limits.ts';
import { oneLine } from './one-line.ts';

const BYTES_PER_CHECKSUM = 4;
/** Deflate swells at most about 1,000 times, so a slice this long overshoots a limit by at most 4 MB. */
const SLICE_BYTES = 4096;
/** Twice deflate's longest stored block. fflate copies bytes that give no output again with each slice. */
const MAX_BARREN_BYTES = 0x20000;

/** A session's content is frozen, so it need only be packed once however often runs are saved. */
const packedContent = new WeakMap<object, Uint8Array>();

function packContent(content: unknown): Uint8Array {
  const known = packedContent.get(content as object);
  if (known) return known;
  const bytes = strToU8(contentText(content));
  if (bytes.length > MAX_CONTENT_BYTES)
    throw new RangeError('The content is larger than the 8 MB that a replay holds.');
  const packed = deflateSync(bytes);
  if (content instanceof Object && Object.isFrozen(content)) packedContent.set(content, packed);
  return packed;
}

/** The bytes of a `.replay` file. It throws a `RangeError` for a run that `decodeReplay` would refuse. */
export function encodeReplay(replay: Replay): Uint8Array<ArrayBuffer> {
  if (replay.result.tick > MAX_TICKS)
    throw new RangeError('The run is longer than the 2,592,000 ticks that a replay holds.');
  const { holds, changes } = toTrack(replay.inputs);
  const checksums = new DataView(new ArrayBuffer(replay.checksums.length * BYTES_PER_CHECKSUM));
  for (const [second, sum] of replay.checksums.entries()) checksums.setUint32(second * BYTES_PER_CHECKSUM, sum, true);
  const parts = [packContent(replay.content), deflateSync(holds), deflateSync(changes)];
  return joinFile(replay, [...parts, new Uint8Array(checksums.buffer)]);
}

/** Gives up, with `undefined`, as soon as the result passes `mostBytes`. */
function inflateWithin(packed: Uint8Array, mostBytes: number): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let length = 0;
  let barren = 0;
  const stream = new Inflate((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
    barren = chunk.length > 0 ? 0 : barren + SLICE_BYTES;
  });
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    if (length > mostBytes) return undefined;
    if (barren > MAX_BARREN_BYTES) throw new RangeError(DAMAGED);
  }
  return concatenate(chunks);
}

/**
 * Reads a `.replay` file of `game`, and checks that the game can start with its options and content. Any fault is a
 * `FileError` that names `file`. `readReplayHeader` tells which game a file needs.
 */
export function decodeReplay<Source>(
  bytes: Uint8Array,
  game: Rules<unknown, Source, unknown>,
  file = 'replay',
): Replay<Source> {
  const fault = (reason: string): FileError => new FileError({ file }, oneLine(reason));
  const unpack = (packed: Uint8Array, mostBytes: number, tooLarge = DAMAGED): Uint8Array => {
    let unpacked: Uint8Array | undefined;
    try {
      unpacked = inflateWithin(packed, mostBytes);
    } catch {
      throw fault(DAMAGED);
    }
    if (!unpacked) throw fault(tooLarge);
    return unpacked;
  };

  const { header, parts } = splitFile(bytes, file);
  if (header.game !== game.id) throw fault(`This is a replay of "${header.game}", not of "${game.id}".`);
  const { tick } = header.result;
  const holds = unpack(parts[1]!, tick);
  const changes = unpack(parts[2]!, holds.length * BYTES_PER_HOLD);
  const sums = new DataView(parts[3]!.buffer, parts[3]!.byteOffset, parts[3]!.length);
  const seconds = Math.floor(tick / (game.ticksPerSecond ?? USUAL_TICKS_PER_SECOND));
  if (holds.reduce((sum, ticks) => sum + ticks, 0) !== tick || changes.length !== holds.length * BYTES_PER_HOLD) {
    throw fault(DAMAGED);
  }
  if (sums.byteLength !== seconds * BYTES_PER_CHECKSUM) {
    throw fault(`This replay was recorded at another tick rate than that of "${game.id}".`);
  }
  const checksums = Array.from({ length: seconds }, (_, second) => sums.getUint32(second * BYTES_PER_CHECKSUM, true));
  const text = strFromU8(unpack(parts[0]!, MAX_CONTENT_BYTES, "This replay's content unpacks past the limit of 8 MB."));
  try {
    const { source, options } = new Simulation(game, { ...header, content: parseContent(text, game) });
    return { ...header, options, content: source, inputs: fromTrack({ holds, changes }), checksums };
  } catch (error) {
    // A `prepare` that trips over a missing field has no words of its own for it.
    const cause =
      error instanceof TypeError ? 'A part of the content is missing or of the wrong kind.' : oneLine(error);
    throw fault(`"${game.id}" cannot start with what this replay holds: ${cause}`);
  }
}
