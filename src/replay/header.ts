import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { scramble } from '../sim/random.ts';
import type { Replay } from '../sim/session.ts';
import { FileError } from '../text/file-error.ts';
import { checkVersion } from '../text/sections.ts';
import { MAX_HEADER_BYTES, MAX_REPLAY_BYTES, MAX_TICKS } from './limits.ts';
import { looksLikeReplay, SIGNATURE } from './signature.ts';

const FORMAT_VERSION = 1;
const NEWLINE = 10;

export const DAMAGED = 'This replay is damaged or has been altered. Get a fresh copy of it.';

/** What a replay says about itself. Nothing here is proved until `verifyReplay` has played it. */
export type ReplayHeader = Pick<Replay, 'game' | 'seed' | 'options' | 'result'>;

function headerSchema() {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  const word = v.pipe(count, v.maxValue(0xffffffff));
  const finite = v.pipe(v.number(), v.finite());
  return v.object({
    game: v.string(),
    seed: word,
    options: v.record(v.string(), v.union([v.string(), finite, v.boolean()])),
    result: v.looseObject({
      tick: count,
      outcome: v.picklist(['playing', 'won', 'lost']),
      score: finite,
      lives: finite,
      player: v.object({ x: finite, y: finite }),
    }),
    sizes: v.strictTuple([count, count, count, count]),
    digest: word,
  });
}

/** Any one changed byte changes it, because `scramble` is one to one. */
function digestOf(parts: readonly Uint8Array[]): number {
  let digest = 1;
  for (const part of parts) for (let at = 0; at < part.length; at++) digest = scramble(digest ^ part[at]!);
  return digest >>> 0;
}

export function concatenate(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** A whole file: the signature line, the header line, then the packed parts. */
export function joinFile(header: ReplayHeader, parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const { game, seed, options, result } = header;
  const fields = { game, seed, options, result, sizes: parts.map(({ length }) => length), digest: digestOf(parts) };
  const lines = strToU8(`${SIGNATURE}${FORMAT_VERSION}\n${JSON.stringify(fields)}\n`);
  const [issue] = v.safeParse(headerSchema(), fields).issues ?? [];
  if (issue) throw new RangeError(`The run cannot be recorded: its ${v.getDotPath(issue)} is ${issue.received}.`);
  if (lines.length > MAX_HEADER_BYTES) throw new RangeError('The run cannot be recorded: its summary is over 64 KB.');
  return concatenate([lines, ...parts]);
}

function readLines(bytes: Uint8Array, file: string): { header: ReplayHeader; parts: Uint8Array[]; digest: number } {
  const fault = (reason: string): FileError => new FileError({ file }, reason);
  if (!looksLikeReplay(bytes)) throw fault(bytes.length ? 'This is not a Tamaya replay.' : 'The file is empty.');
  if (bytes.length > MAX_REPLAY_BYTES) throw fault('This replay is larger than the limit of 40 MB.');
  const top = bytes.subarray(0, MAX_HEADER_BYTES);
  const first = top.indexOf(NEWLINE);
  const version = strFromU8(top.subarray(SIGNATURE.length, Math.max(first, 0)));
  if (/^[1-9]\d{0,8}$/.test(version)) {
    checkVersion({ file, line: 1, column: SIGNATURE.length + 1, text: version }, FORMAT_VERSION);
  } else if (first >= 0) throw fault(DAMAGED);
  const end = top.indexOf(NEWLINE, first + 1);
  const cutShort = 'This replay is cut short. Copy or download it again.';
  if (end < 0) throw fault(bytes.length < MAX_HEADER_BYTES ? cutShort : DAMAGED);
  let fields: v.InferOutput<ReturnType<typeof headerSchema>>;
  try {
    fields = v.parse(headerSchema(), JSON.parse(strFromU8(top.subarray(first + 1, end))));
  } catch {
    throw fault(DAMAGED);
  }
  const { sizes, digest, ...header } = fields;
  if (header.result.tick > MAX_TICKS) throw fault('This replay claims more than the limit of 2,592,000 ticks.');
  let at = end + 1;
  const parts = sizes.map((size) => {
    at += size;
    return bytes.subarray(at - size, at);
  });
  if (at !== bytes.length) throw fault(at > bytes.length ? cutShort : DAMAGED);
  return { header, parts, digest };
}

/** Reads a replay's game, options and result without unpacking it. `file` names it in a `FileError`. */
export function readReplayHeader(bytes: Uint8Array, file = 'replay'): ReplayHeader {
  return readLines(bytes, file).header;
}

export function splitFile(bytes: Uint8Array, file: string): { header: ReplayHeader; parts: Uint8Array[] } {
  const { header, parts, digest } = readLines(bytes, file);
  if (digestOf(parts) !== digest) throw new FileError({ file }, DAMAGED);
  return { header, parts };
}

/** As `readReplayHeader`, but it also checks that the packed parts are undamaged. It needs no game. */
export function checkReplay(bytes: Uint8Array, file = 'replay'): ReplayHeader {
  return splitFile(bytes, file).header;
}
