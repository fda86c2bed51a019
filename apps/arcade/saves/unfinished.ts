import * as v from 'valibot';
import { Records } from '../../../src/browser/saves/records.ts';
import { PREFIX, reportFailure } from './health.ts';
import { readPacked } from './packed.ts';

const AIDS = v.object({
  /** How fast a practice run goes, where 1 is normal. Only a practice run has it, and only that can rewind. */
  practiceSpeed: v.optional(v.pipe(v.number(), v.minValue(0.25), v.maxValue(1))),
  /** The id of the run that is being raced. */
  ghost: v.optional(v.string()),
});

/** What a run is played with, besides the options that its replay holds. */
export type Aids = v.InferOutput<typeof AIDS>;

/** Runs in progress, each as it stood when it was last noted down. */
export const unfinished = new Records(
  `${PREFIX}unfinished:`,
  (data) => ({ ...readPacked(data), ...v.parse(AIDS, data) }),
  reportFailure,
);

/** The latest run of a game that was left in progress, with its key. */
export function lastUnfinished(game: string): ReturnType<typeof unfinished.all>[number] | undefined {
  return unfinished.all().findLast(([, run]) => run.game === game);
}
