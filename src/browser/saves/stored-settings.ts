import * as v from 'valibot';
import { ACTIONS } from '../input/bindings.ts';
import type { Settings } from '../settings.ts';

/** Checks settings that were stored or imported. Gives nothing if they are damaged or of another version. */
export function readSettings(data: unknown): Partial<Settings> | undefined {
  const between = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));
  const bindings = v.object(v.entriesFromList(ACTIONS, v.array(v.string())));
  const fields = v.partial(
    v.object({
      bindings: v.tuple([bindings, bindings]),
      keyLabels: v.record(v.string(), v.string()),
      deadZone: between(0.1, 0.9),
      touchSensitivity: between(0.25, 4),
      scaling: v.picklist(['auto', 'whole', 'fit']),
      rotation: v.picklist([0, 90, 180, 270]),
      ...v.entriesFromList(['effectsVolume', 'musicVolume', 'dim'], between(0, 1)),
      ...v.entriesFromList(['autofire', 'leftHanded', 'scanlines', 'flash', 'shake'], v.boolean()),
    }),
  );
  const result = v.safeParse(v.object({ ...fields.entries, version: v.literal(1) }), data);
  return result.success ? result.output : undefined;
}
