import { FileError } from 'tamaya';
import { keepAll, readLibrary, recordingsOf } from './library.ts';
import { newId } from './new-id.ts';
import { changeProfile, changeSettings, storedProfile, storedSettings } from './preferences.ts';
import { addProjects, deleteProject, listProjects, unreadableRecords } from './projects.ts';
import type { Recording } from './run.ts';
import { isIntact, readSave, writeSave } from './save-file.ts';

/** Half of the longest string that Chromium can hold. */
const MAX_SAVE_BYTES = 250_000_000;

async function intactRecordings(): Promise<{ recordings: Recording[]; damaged: number }> {
  const { runs, damaged } = await readLibrary();
  const recordings = (await recordingsOf(runs)).filter(isIntact);
  return { recordings, damaged: damaged + runs.length - recordings.length };
}

/** Everything as the text of one file. Damaged records are left out and counted, so that the file can be imported. */
export async function exportSave(): Promise<{ text: string; damaged: number }> {
  const { recordings, damaged } = await intactRecordings();
  const save = { settings: storedSettings.read(), profile: storedProfile.read(), recordings, projects: listProjects() };
  return { text: writeSave(save), damaged: damaged + unreadableRecords().length };
}

/** Adds what is in a file and is not here yet, and counts it. After a `FileError` nothing has changed. */
export async function importSave(file: File): Promise<{ runs: number; projects: number }> {
  const fault = (reason: string): FileError => new FileError({ file: file.name }, reason);
  if (file.size > MAX_SAVE_BYTES) throw fault('This save is larger than the limit of 250 MB.');
  const save = readSave({ name: file.name, text: await file.text() });
  const identity = ({ run }: Recording): string => [run.game, run.seed, run.date, run.tick, run.score].join();
  const fresh = new Map(save.recordings.map((recording) => [identity(recording), recording]));
  for (const known of (await intactRecordings()).recordings) fresh.delete(identity(known));
  // A new id can land on no record, not even a damaged one.
  const added = [...fresh.values()].map(({ run, bytes }) => ({ run: { ...run, id: newId() }, bytes }));
  const projects = addProjects(save.projects);
  if (!projects || (added.length > 0 && !(await keepAll(added)))) {
    projects?.forEach(deleteProject);
    throw fault('This browser has no room to store it.');
  }
  changeSettings({ ...save.settings, ...storedSettings.read() });
  changeProfile({ ...save.profile, ...storedProfile.read() });
  return { runs: added.length, projects: projects.length };
}
