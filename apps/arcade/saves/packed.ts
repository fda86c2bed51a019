import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { type Recording, RUN } from './run.ts';

/** A recording as JSON can hold it, with the replay in base 64. */
export const PACKED = v.object({ ...RUN.entries, replay: v.string() });
type Packed = v.InferOutput<typeof PACKED>;

export const pack = ({ run, bytes }: Recording): Packed => ({ ...run, replay: btoa(strFromU8(bytes, true)) });

/** Throws if the replay is not base 64. */
export function unpack({ replay, ...run }: Packed): Recording {
  return { run, bytes: strToU8(atob(replay), true) as Recording['bytes'] };
}

/** Checks a stored record as `Records` asks, by throwing if it is damaged. */
export function readPacked(data: unknown): Packed {
  const packed = v.parse(PACKED, data);
  unpack(packed);
  return packed;
}
