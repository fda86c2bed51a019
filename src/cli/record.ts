import type { Replay } from '../sim/session.ts';
import { writeOutput } from './files.ts';

export interface RecordFlags {
  record?: string;
}

export const RECORD_FLAG = ['--record <file>', 'save the run as a replay, such as run.replay'] as const;

/** Saves a run if `--record` asks for it. The codec loads only then. */
export async function record({ record: path }: RecordFlags, replay: () => Replay): Promise<void> {
  if (path === undefined) return;
  const { encodeReplay } = await import('../replay/codec.ts');
  writeOutput(path, encodeReplay(replay()));
}
