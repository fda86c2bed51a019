import type { Summary } from '../sim/rules.ts';
import type { Session } from '../sim/session.ts';

/** A moment worth showing on a scrub bar. */
export interface Mark {
  tick: number;
  kind: 'death' | 'section';
  /** Such as "Life lost" or "Loop 2, section 1". */
  label: string;
}

/** The summary fields that say where in a game the player is, widest first. */
const PLACE_FIELDS = ['loop', 'stage', 'section'];

function placeOf(summary: Summary): string {
  const fields = PLACE_FIELDS.filter((field) => summary[field] !== undefined);
  return fields.map((field) => `${field} ${summary[field]}`).join(', ');
}

/**
 * Plays a session's recording from the start, which leaves it indexed for quick seeks, and finds its marks. It yields
 * the marks so far after each second of play, so that a page can spread the work over frames. Each step puts the
 * session back at the tick where it found it, so it can be watched meanwhile.
 */
export function* indexReplay(session: Session): Generator<{ tick: number; marks: readonly Mark[] }, void> {
  const marks: Mark[] = [];
  let tick = 0;
  do {
    const shown = session.tick;
    session.seek(tick);
    let before = session.summary();
    const end = Math.min(tick + session.ticksPerSecond, session.length);
    while (tick < end) {
      session.seek(++tick);
      const now = session.summary();
      if (now.lives < before.lives) marks.push({ tick, kind: 'death', label: 'Life lost' });
      if (PLACE_FIELDS.some((field) => now[field] !== before[field])) {
        marks.push({ tick, kind: 'section', label: placeOf(now).replace(/^./, (letter) => letter.toUpperCase()) });
      }
      before = now;
    }
    session.seek(shown);
    yield { tick, marks };
  } while (tick < session.length);
}
