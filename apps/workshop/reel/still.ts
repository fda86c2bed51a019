import { type Bitmap, type Game, picture, Session } from 'tamaya';
import { runFor } from './slices.ts';

const PATIENCE_MS = 150;

/** A game's picture at a tick, or as far as it gets in a moment: the content may be a pattern that runs away. */
export function stillOf(game: Game, content: unknown, tick: number): Bitmap {
  const session = new Session(game, { content });
  runFor(PATIENCE_MS, () => {
    session.advance();
    return session.tick < tick && session.outcome === 'playing';
  });
  return picture(game, session, { flash: false, shake: false });
}
