import type { Game } from '../game/game.ts';
import { Painter, type PaintOptions } from '../game/painter.ts';
import type { Bitmap } from '../gfx/bitmap.ts';
import { SoftwareRenderer } from '../gfx/software.ts';
import type { Session } from '../sim/session.ts';

/** Anything that has a picture for each tick from 0 to `length`, all of one size. */
export interface Film {
  length: number;
  /** For a film with no natural end: how many ticks to show unless told. */
  usualTicks?: number;
  ticksPerSecond: number;
  /** The next call may reuse the pixels. */
  frame(tick: number): Bitmap;
}

/** A session's recording as a film. Taking a frame seeks the session. */
export function filmOf(game: Game, session: Session, options?: PaintOptions): Film {
  const painter = new Painter(game);
  const renderer = new SoftwareRenderer(painter.width, painter.height);
  return {
    length: session.length,
    ticksPerSecond: session.ticksPerSecond,
    frame(tick) {
      session.seek(tick);
      painter.paint(session, options);
      renderer.render(painter.list);
      return renderer;
    },
  };
}
