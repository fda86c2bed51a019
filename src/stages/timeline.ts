import { USUAL_TICKS_PER_SECOND } from '../sim/rules.ts';
import { FileError } from '../text/file-error.ts';
import type { Section, Span } from '../text/sections.ts';
import { readSeconds, wordsOf } from '../text/words.ts';

const MAX_SECONDS = 1800;
const MAX_CUES = 20_000;

/** Something that a stage does at a tick. */
export interface Timed {
  readonly tick: number;
}

/** `readSections` takes any line with a colon for a field, but here the colon is in a time. */
function linesOf({ rows, fields }: Section): Span[] {
  const rejoined = fields.map(({ key, value }) => ({
    ...key,
    text: `${key.text}:`.padEnd(value.column - key.column) + value.text,
  }));
  return [...rows, ...rejoined].sort((a, b) => a.line - b.line);
}

function readTime(time: Span, previous: number): number {
  const [, minutes = 0, seconds = time.text] = /^\+?(\d+):([0-5]\d(?:\.\d+)?)$/.exec(time.text) ?? [];
  const ticks =
    readSeconds({ ...time, text: seconds }, 'time', 0, MAX_SECONDS) + +minutes * 60 * USUAL_TICKS_PER_SECOND;
  return ticks + (time.text.startsWith('+') ? previous : 0);
}

/**
 * Reads rows that each start with a time: `12.5` seconds, `1:05`, or `+2` after the row above. `readCues` turns the
 * rest of a row into what happens. The cues come back in order of time.
 */
export function readTimeline<Cue extends Timed>(
  section: Section,
  readCues: (rest: Span, tick: number) => readonly Cue[],
): Cue[] {
  const cues: Cue[] = [];
  let tick = 0;
  for (const line of linesOf(section)) {
    const [time, next] = wordsOf(line, /\S+/g);
    if (!time) continue;
    tick = readTime(time, tick);
    if (tick > MAX_SECONDS * USUAL_TICKS_PER_SECOND)
      throw new FileError(time, 'A timeline may last at most 30 minutes.');
    if (!next) throw new FileError(time, 'Say what happens at this time.');
    cues.push(...readCues({ ...next, text: line.text.slice(next.column - line.column) }, tick));
    if (cues.length > MAX_CUES) throw new FileError(time, 'A timeline may hold at most 20,000 enemies and events.');
  }
  return cues.sort((a, b) => a.tick - b.tick);
}

/** Calls `start` for each cue of exactly that tick. It keeps no place, so a stage can begin at any time. */
export function playTimeline<Cue extends Timed>(cues: readonly Cue[], tick: number, start: (cue: Cue) => void): void {
  let low = 0;
  for (let high = cues.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (cues[middle]!.tick < tick) low = middle + 1;
    else high = middle;
  }
  for (; low < cues.length && cues[low]!.tick === tick; low++) start(cues[low]!);
}
