import { type Game, input, type Session, type Snapshot } from 'tamaya';
import { decodeReplay, encodeReplay, verifyReplay } from 'tamaya/replay';
import { type Painter, type PaintOptions, viewOf } from '../../../src/game/painter.ts';
import { firstDifference } from '../../../src/testing/difference.ts';
import type { Laws } from './laws.ts';

/** Longer than any respawn, tally or countdown to continue. */
const SECONDS_TO_ANSWER = 20;
const OPPOSITE_WAYS = [input(['up', 'left']), input(['down', 'right'])];
const TAPPED = input(['fire']);

export function expectUnchanged(run: Session, earlier: Snapshot, after: string): void {
  const difference = firstDifference(earlier, run.snapshot());
  if (difference) throw new Error(`After ${after}, ${difference}.`);
}

/** Two copies are steered opposite ways. Unless the game ends, they must part. */
export function expectControlsToAnswer(session: Session, laws: Laws): void {
  const copies = OPPOSITE_WAYS.map(() => session.fork());
  for (let tick = 0; tick < SECONDS_TO_ANSWER * session.ticksPerSecond; tick++) {
    const [first, second] = copies.map((copy, way) => {
      const held = OPPOSITE_WAYS[way]! | (tick % 2 ? TAPPED : 0);
      copy.advance(held, held);
      return laws.players?.(copy.state) ?? copy.summary().player;
    });
    if (copies[0]!.outcome !== 'playing' || firstDifference(first, second)) return;
  }
  throw new Error(`The controls do nothing for ${SECONDS_TO_ANSWER} seconds.`);
}

/** Does all that a host does to show a moment. */
export function expectToShow(game: Game, run: Session, painter: Painter, options: PaintOptions): void {
  const before = run.snapshot();
  const view = viewOf(run, options);
  painter.paint(run, options);
  if (run.tick === 0) game.drawTitle?.(painter, view, 'Press fire');
  if (run.outcome !== 'playing') game.drawEnding?.(painter, view, 'Press fire');
  game.music?.(run.state, view);
  game.hitboxes?.(run.state, run.content);
  expectUnchanged(run, before, 'drawing');
}

export function expectReplayToVerify(game: Game, session: Session): void {
  const recorded = session.toReplay();
  const decoded = decodeReplay(encodeReplay(recorded), game);
  if (recorded.inputs.some((held, at) => held !== decoded.inputs[at])) throw new Error('The file has other inputs.');
  const verdict = verifyReplay(game, decoded);
  if (!verdict.ok) throw new Error(`The replay does not verify. ${verdict.reason}`);
}
