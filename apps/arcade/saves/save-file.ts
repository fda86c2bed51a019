import { FileError, type TextFile } from 'tamaya';
import { readSettings, type Settings } from 'tamaya/browser';
import * as v from 'valibot';
import { checkReplay } from '../../../src/replay/header.ts';
import { type Creation, CreationSchema } from './creation.ts';
import { PACKED, pack, unpack } from './packed.ts';
import { PROFILE, type Profile } from './profile.ts';
import { factsOf, type Recording } from './run.ts';

const FORMAT = 'tamaya-save';
const VERSION = 1;

/** Everything that the arcade keeps for a player. Choices that were never changed are left out. */
interface Save {
  settings: Partial<Settings>;
  profile: Profile;
  recordings: readonly Recording[];
  /** The workshop's. */
  projects: readonly Creation[];
}

/** Whether a replay is whole, and is the one that its run describes. */
export function isIntact({ run, bytes }: Recording): boolean {
  try {
    const facts = Object.entries(factsOf(checkReplay(bytes)));
    return facts.every(([field, value]) => sorted(value) === sorted(run[field as 'game']));
  } catch {
    return false;
  }
}

/** An editor may reorder an object's keys. */
const sorted = (value: unknown): string =>
  JSON.stringify(value instanceof Object ? Object.entries(value).sort() : value);

/** The text of a save file: JSON, with a line for each project and each run. */
export function writeSave({ settings, profile, recordings, projects }: Save): string {
  const choices = { settings: { ...settings, version: VERSION }, profile: { ...profile, version: VERSION } };
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...choices }).slice(0, -1);
  const list = (items: readonly unknown[]): string => `[${items.map((item) => `\n${JSON.stringify(item)}`).join()}\n]`;
  const creations = v.parse(v.array(CreationSchema), projects);
  return `${head},"runs":${list(recordings.map(pack))},"projects":${list(creations)}}\n`;
}

function parse({ name: file, text }: TextFile): unknown {
  if (!text.trim()) throw new FileError({ file }, 'The file is empty.');
  if (text.includes('\0') && text.replaceAll('\0', '').includes(FORMAT)) {
    throw new FileError({ file }, 'This save has been converted to UTF-16. Save it as UTF-8.');
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes(FORMAT)) return undefined;
    // Chromium and Firefox both say where, in these words.
    const [, line, column] = /line (\d+) column (\d+)/.exec(String(error))?.map(Number) ?? [];
    throw new FileError({ file, line, column }, 'This save is cut short or damaged. Export it again.');
  }
}

/** Reads a whole save file. Any fault in it is a `FileError`. */
export function readSave(file: TextFile): Save {
  const fault = (reason: string): FileError => new FileError({ file: file.name }, reason);
  const damaged = (part: string): FileError => fault(`This save is damaged at ${part}. Export it again.`);
  const data = parse(file);
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), data)) throw fault('This is not a Tamaya save.');
  if (typeof data.version === 'number' && data.version > VERSION) {
    throw fault(`This file is version ${data.version}, from a newer Tamaya. Update to open it.`);
  }
  const schema = v.object({
    version: v.literal(VERSION),
    profile: PROFILE,
    runs: v.array(PACKED),
    projects: v.optional(v.array(CreationSchema), []),
  });
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw damaged(v.getDotPath(result.issues[0])!);
  const settings = readSettings(data.settings);
  if (!settings) throw damaged('settings');
  const recordings = result.output.runs.map((packed, at) => {
    try {
      const recording = unpack(packed);
      if (isIntact(recording)) return recording;
    } catch {
      // Text that is not base 64 is damage like any other.
    }
    throw damaged(`runs.${at}.replay`);
  });
  return { settings, profile: result.output.profile, recordings, projects: result.output.projects };
}
