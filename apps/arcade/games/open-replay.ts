import { FileError, type Game, type Replay } from 'tamaya';
import { decodeReplay, readReplayHeader } from 'tamaya/replay';
import { CATALOGUE } from '../../../games/catalogue.ts';
import { readLibrary, recordingsOf } from '../saves/library.ts';
import { newRun, type Recording } from '../saves/run.ts';

const DEMOS = import.meta.glob<string>('../../../games/*/demo.replay', {
  eager: true,
  query: '?url',
  import: 'default',
});
const DEMO_PREFIX = 'demo-';

/** A replay that is ready to play. */
export interface Opened {
  game: Game;
  replay: Replay;
}

/** The id that a game's demo goes by. */
export const demoId = (game: string): string => DEMO_PREFIX + game;

/** Whether a run is a cabinet's demo, which is not stored. */
export const isDemo = (id: string): boolean => id.startsWith(DEMO_PREFIX);

/** Reads a replay of any game here, and fetches that game. A fault is a `FileError` that names `file`. */
export async function openReplay(bytes: Uint8Array, file: string): Promise<Opened> {
  const id = readReplayHeader(bytes, file).game;
  const game = await CATALOGUE.get(id)?.();
  if (!game) throw new FileError({ file }, `This is a replay of "${id.slice(0, 40)}", which is not in this arcade.`);
  return { game, replay: decodeReplay(bytes, game, file) };
}

/** A record for a replay that was not played here. */
export function recordOpened({ game, replay }: Opened, name: string): Recording['run'] {
  return newRun(replay, game.ticksPerSecond ?? 60, name, 'opened');
}

/** Opens a stored run or a demo. Gives nothing if there is none with that id. */
export async function openRun(id: string): Promise<(Opened & Recording) | undefined> {
  const url = isDemo(id) && DEMOS[`../../../games/${id.slice(DEMO_PREFIX.length)}/demo.replay`];
  if (url) {
    const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
    const opened = await openReplay(bytes, id);
    return { ...opened, bytes, run: { ...recordOpened(opened, 'Autopilot'), id } };
  }
  const [recording] = await recordingsOf((await readLibrary()).runs.filter((run) => run.id === id));
  return (
    recording && { ...recording, ...(await openReplay(recording.bytes, recording.run.name || recording.run.game)) }
  );
}
