import { input, Session } from 'tamaya';
import { encodeReplay } from 'tamaya/replay';
import { newRun } from '../../apps/arcade/saves/run.ts';
import { writeSave } from '../../apps/arcade/saves/save-file.ts';
import cavern from '../../games/cavern/game.ts';

/** A real run that holds the same buttons until it ends, or for `ticks`. */
export function recording({ game = cavern, start = {}, ticks = 6000, held = ['fire', 'bomb'], ...fields } = {}) {
  const session = new Session(game, start);
  while (session.outcome === 'playing' && session.tick < ticks) session.advance(input(held));
  const replay = session.toReplay();
  return { run: { ...newRun(replay, session.ticksPerSecond, 'AKI', 'fair'), ...fields }, bytes: encodeReplay(replay) };
}

export const saveText = (recordings, { settings = {}, profile = {}, projects = [] } = {}) =>
  writeSave({ settings, profile, recordings, projects });
