import * as v from 'valibot';
import { Records } from '../../../src/browser/saves/records.ts';
import { type Creation, CreationSchema } from './creation.ts';
import { newId } from './new-id.ts';

const PREFIX = 'tamaya-workshop:';
const VERSION = 1;

const ChangeSchema = v.object({ from: v.number(), to: v.number(), insert: v.string() });

const RecordSchema = v.object({
  ...CreationSchema.entries,
  version: v.literal(VERSION),
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** The key of the record that this one was edited from. */
  replaces: v.optional(v.string()),
  toSound: v.optional(v.array(ChangeSchema)),
});

/** A creation in this browser's care. It has no `key` or `savedAt` until it is first saved. */
export interface Project extends Creation {
  id: string;
  savedAt?: number;
  key?: string;
  replaces?: string;
  /** The changes that lead back from `text` to the last text that could be read. */
  toSound?: v.InferOutput<typeof ChangeSchema>[];
  /** Storage refused it, so it lasts only as long as the page. */
  unstored?: boolean;
}

const refused = new Set<string>();
// A refusal is reported beside the project that it concerns, by `unstored`.
const records = new Records(
  PREFIX,
  (data) => v.parse(RecordSchema, data),
  () => {},
);

/** The workshop's projects, the latest first. Where two tabs have edited one at once, both versions are here. */
export function listProjects(): Project[] {
  const all = records.all().reverse();
  const replaced = new Set(all.map(([, { replaces }]) => replaces));
  const ids = new Set<string>();
  return all.flatMap(([key, record]) => {
    if (replaced.has(key)) return [];
    const id = ids.has(record.id) ? key.slice(PREFIX.length) : record.id;
    ids.add(id);
    return { ...record, id, key, unstored: refused.has(key) };
  });
}

/** Writes a new record before it removes the old, so that a full disk or another tab can destroy nothing. */
export function saveProject({ key: oldKey, unstored, ...project }: Project): Project {
  const replaces = unstored ? project.replaces : oldKey;
  const record = { ...project, replaces, version: VERSION, savedAt: Date.now() } as const;
  const { key, stored } = records.add(record);
  if (!stored) refused.add(key);
  if (unstored) records.remove(oldKey!);
  if (stored && replaces) records.remove(replaces);
  return { ...record, key, unstored: !stored };
}

export function deleteProject({ key, replaces }: Project): void {
  for (const each of [key, replaces]) if (each) records.remove(each);
}

/** Stores each creation that is not here yet as a new project. If one does not fit, none is kept and it gives nothing. */
export function addProjects(creations: readonly Creation[]): Project[] | undefined {
  const identity = ({ kind, name, text, rank }: Creation): string => JSON.stringify([kind, name, text, rank]);
  const fresh = new Map(creations.map((creation) => [identity(creation), creation]));
  for (const known of listProjects()) fresh.delete(identity(known));
  const added = [...fresh.values()].reverse().map((creation) => saveProject({ ...creation, id: newId() }));
  if (!added.some(({ unstored }) => unstored)) return added;
  added.forEach(deleteProject);
  return undefined;
}

/** The project that another tab has just saved, if that is what the event tells of. */
export function savedElsewhere({ key, newValue }: StorageEvent): Project | undefined {
  if (!key?.startsWith(PREFIX) || !newValue) return undefined;
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), RecordSchema), newValue);
  return success ? { ...output, key } : undefined;
}

/** The raw text of each record that is damaged, or from a newer version. They stay in storage. */
export function unreadableRecords(): string[] {
  const sound = new Set(records.all().map(([key]) => key));
  try {
    return Object.entries(localStorage).flatMap(([key, text]) =>
      key.startsWith(PREFIX) && !sound.has(key) ? text : [],
    );
  } catch {
    return [];
  }
}
