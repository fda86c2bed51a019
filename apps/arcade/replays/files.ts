import { FileError } from 'tamaya';
import { MAX_REPLAY_BYTES } from '../../../src/replay/limits.ts';
import { openReplay, recordOpened } from '../games/open-replay.ts';
import { keep, readLibrary, recordingsOf } from '../saves/library.ts';
import type { Recording, Run } from '../saves/run.ts';
import { notifyFault } from '../shell/faults.ts';
import { go } from '../shell/route.ts';
import { download } from '../ui/files.tsx';

/** Hands the player a run's `.replay` file. */
export function saveReplay({ run, bytes }: Recording): void {
  download(`${run.game}-${run.score}.replay`, bytes);
}

/** Adds a file to the list, unless the same replay is there already. */
async function addFile(file: File): Promise<Run> {
  if (file.size > MAX_REPLAY_BYTES) {
    throw new FileError({ file: file.name }, `This file is larger than the limit of ${MAX_REPLAY_BYTES / 1e6} MB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const run = recordOpened(await openReplay(bytes, file.name), file.name.replace(/\.replay$/i, ''));
  const alike = (await readLibrary()).runs.filter(({ seed, tick }) => seed === run.seed && tick === run.tick);
  const same = (await recordingsOf(alike)).find(
    (other) => other.bytes.length === bytes.length && other.bytes.every((byte, at) => byte === bytes[at]),
  );
  if (!same) await keep({ run, bytes });
  return same?.run ?? run;
}

/** Adds each good file to the list and says what is wrong with each bad one. A single file is shown at once. */
export async function openReplayFiles(files: File[]): Promise<void> {
  for (const file of files) {
    await addFile(file).then(({ id }) => files.length === 1 && go(`replays/${id}`), notifyFault);
  }
}
