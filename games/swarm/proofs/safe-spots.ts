import { type Point, Session, type Start } from 'tamaya';
import game from '../game.ts';
import { EDGE } from '../rules/ship.ts';
import type { Source } from '../rules/state.ts';

/** Numbers from `low` to `high`, both included, at most `pitch` apart. */
function steps(low: number, high: number, pitch: number): number[] {
  const gaps = Math.ceil((high - low) / pitch);
  return Array.from({ length: gaps + 1 }, (_, at) => low + ((high - low) * at) / gaps);
}

/**
 * The points of a grid over the bottom third of the screen where a still ship outlasts a practice attack. Aimed
 * bullets depend on where the ship is, so each point is a run of its own.
 */
export function findSafeSpots(start: Start<Source>, pitch: number): Point[] {
  const { width, height } = game.screen;
  const session = new Session(game, start);
  while (session.state.boss?.phase !== 'attacking') session.advance();
  const began = session.snapshot();
  const spots = steps((height * 2) / 3, height - EDGE.bottom, pitch).flatMap((y) =>
    steps(EDGE.side, width - EDGE.side, pitch).map((x) => ({ x, y })),
  );
  return spots.filter((spot) => {
    session.restore(began);
    const { boss, ships } = session.state;
    const ship = Object.assign(ships[0]!, spot);
    while (boss!.phase === 'attacking' && ship.phase === 'flying') session.advance();
    return ship.phase === 'flying';
  });
}
