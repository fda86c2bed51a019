import * as v from 'valibot';

/** The file endings of each kind of creation. A download gets the first. */
export const EXTENSIONS = {
  cavern: ['.cavern'],
  swarm: ['.swarm'],
  pattern: ['.xml', '.bulletml', '.bml'],
  sprites: ['.sprites'],
} as const;

export type Kind = keyof typeof EXTENSIONS;
export const KINDS = Object.keys(EXTENSIONS) as Kind[];

export const LONGEST_NAME = 80;
/** The most text that a file or a link may bring in. The longest stage that Cavern can read is 2.7 MB. */
export const MAX_BYTES = 4_000_000;

/** What a project and a link both hold. Anything else in one is dropped. */
export const CreationSchema = v.object({
  kind: v.picklist(KINDS),
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  text: v.string(),
  /** A pattern's `$rank`. */
  rank: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
});

export type Creation = v.InferOutput<typeof CreationSchema>;
