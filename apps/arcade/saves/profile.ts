import * as v from 'valibot';
import { NAME, OPTIONS } from './run.ts';

export const PROFILE = v.object({
  version: v.literal(1),
  language: v.exactOptional(v.picklist(['en', 'ja'])),
  name: v.exactOptional(NAME),
  /** The options last chosen for each game. */
  options: v.exactOptional(v.record(v.string(), OPTIONS)),
});

/** What the arcade remembers about the player, besides the engine's settings. */
export type Profile = Partial<v.InferOutput<typeof PROFILE>>;
