import type { ReplayHeader } from 'tamaya/replay';
import * as v from 'valibot';
import { newId } from './new-id.ts';

/** In UTF-16 units. It is long enough for a file's name, which is what an opened replay goes by. */
const LONGEST_NAME = 64;
const LATEST_DATE = 8.64e15;

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
export const NAME = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
export const OPTIONS = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

export const RUN = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  name: NAME,
  /** Milliseconds since 1970. */
  date: v.pipe(amount, v.maxValue(LATEST_DATE)),
  /** `opened` came from someone's file, and is in no score table. */
  kind: v.picklist(['fair', 'practice', 'custom', 'opened']),
  seconds: amount,
  game: v.string(),
  seed: amount,
  options: OPTIONS,
  score: v.pipe(v.number(), v.finite()),
  tick: amount,
  won: v.boolean(),
});

/** What the lists know about a run. Its replay is stored apart, so that they need not read it. */
export type Run = v.InferOutput<typeof RUN>;

/** A run with the bytes of its replay. */
export interface Recording {
  run: Run;
  bytes: Uint8Array<ArrayBuffer>;
}

/** The fields of a run that its replay also holds. */
export function factsOf({
  game,
  seed,
  options,
  result,
}: ReplayHeader): Pick<Run, 'game' | 'seed' | 'options' | 'score' | 'tick' | 'won'> {
  return { game, seed, options, score: result.score, tick: result.tick, won: result.outcome === 'won' };
}

/** A record of a run that is made now. */
export function newRun(replay: ReplayHeader, ticksPerSecond: number, name: string, kind: Run['kind']): Run {
  const seconds = Math.floor(replay.result.tick / ticksPerSecond);
  return {
    version: 1,
    id: newId(),
    name: name.slice(0, LONGEST_NAME),
    date: Date.now(),
    kind,
    seconds,
    ...factsOf(replay),
  };
}
