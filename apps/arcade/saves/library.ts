import { createStore, delMany, getMany, promisifyRequest, setMany, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { Records } from '../../../src/browser/saves/records.ts';
import { useWatched, Watched } from '../shell/watched.ts';
import { PREFIX, reportFailure } from './health.ts';
import { pack, readPacked, unpack } from './packed.ts';
import { type Recording, RUN, type Run } from './run.ts';

/** Every run that is kept, newest first, and how many records could not be read. */
interface Library {
  runs: readonly Run[];
  damaged: number;
}

/**
 * Runs on their way to the database. A page may be closed before a transaction ends, but `localStorage` is written at
 * once, so the next visit finishes the job. If there is no database, they stay here.
 */
const waiting = new Records(`${PREFIX}waiting:`, readPacked, reportFailure);
const library = new Watched<Library | undefined>(undefined);
const otherTabs = new BroadcastChannel(PREFIX);
let store: UseStore | undefined;
let readings = 0;

async function withDatabase<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
  try {
    store ??= createStore('tamaya-arcade', 'runs');
    return await work(store);
  } catch {
    reportFailure();
    return undefined;
  }
}

/** Reads the list afresh. */
export async function readLibrary(): Promise<Library> {
  const reading = ++readings;
  // Read first, because a run leaves this list only after it has reached the other.
  const unfiled = waiting.all().map(([, { replay: _, ...run }]) => run);
  const records = await withDatabase((use) =>
    use('readonly', (all) => promisifyRequest<unknown[]>(all.getAll(IDBKeyRange.bound('run:', 'run;')))),
  );
  const sound = (records ?? []).filter((record) => v.is(RUN, record));
  const byId = new Map([...sound, ...unfiled].map((run) => [run.id, run]));
  const found = {
    runs: [...byId.values()].sort((a, b) => b.date - a.date),
    damaged: (records?.length ?? 0) - sound.length,
  };
  if (reading === readings) library.value = found;
  return found;
}

async function announceChange(): Promise<void> {
  otherTabs.postMessage('changed');
  await readLibrary();
}

async function write(recordings: readonly Recording[]): Promise<boolean> {
  const entries = recordings.flatMap(({ run, bytes }): [string, unknown][] => [
    [`run:${run.id}`, run],
    [`replay:${run.id}`, bytes],
  ]);
  return !!(await withDatabase((use) => setMany(entries, use).then(() => true)));
}

async function fileWaiting(): Promise<void> {
  const records = waiting.all();
  if (records.length === 0) return;
  if (await write(records.map(([, packed]) => unpack(packed)))) for (const [key] of records) waiting.remove(key);
  await announceChange();
}

/** Stores a run, or replaces the one with its id. It is safe as soon as the call returns. */
export function keep(recording: Recording): Promise<void> {
  waiting.add(pack(recording));
  return fileWaiting();
}

/** Stores many runs, or else none of them, and says which. */
export async function keepAll(recordings: readonly Recording[]): Promise<boolean> {
  const stored = await write(recordings);
  await announceChange();
  return stored;
}

/** Deletes a run and its replay. */
export async function discard({ id }: Run): Promise<void> {
  for (const [key, packed] of waiting.all()) if (packed.id === id) waiting.remove(key);
  await withDatabase((use) => delMany([`run:${id}`, `replay:${id}`], use));
  await announceChange();
}

/** The runs with their replays. One whose replay is missing has no bytes. */
export async function recordingsOf(runs: readonly Run[]): Promise<Recording[]> {
  const unfiled = new Map(waiting.all().map(([, packed]) => [packed.id, packed]));
  const stored = await withDatabase((use) =>
    getMany<unknown>(
      runs.map(({ id }) => `replay:${id}`),
      use,
    ),
  );
  return runs.map((run, at) => {
    const bytes = unfiled.has(run.id) ? unpack(unfiled.get(run.id)!).bytes : stored?.[at];
    return { run, bytes: bytes instanceof Uint8Array ? (bytes as Recording['bytes']) : new Uint8Array() };
  });
}

/** The library, once it has been read. The calling component follows it, through changes in other tabs too. */
export const useLibrary = (): Library | undefined => useWatched(library);

otherTabs.onmessage = readLibrary;
void fileWaiting();
void readLibrary();
