import { FileError } from '../text/file-error.ts';
import type { Span } from '../text/sections.ts';
import { wordsOf } from '../text/words.ts';
import type { Timed } from './score.ts';

/** A line of a part: everything in it but rests, and its length. */
export interface Line {
  steps: (Timed & { span: Span })[];
  bars: number;
}

/** A bar's steps must divide this many for each beat, which allows triplets and catches a miscount. */
const FINEST_STEPS_PER_BEAT = 24;

/** Splits rows into bars at `|`, and shares each bar's time equally among its matches of `step`. */
export function readBars(rows: readonly Span[], step: RegExp, beats: number): Line {
  const steps: Line['steps'] = [];
  let bars = 0;
  let sounding: Timed | undefined;
  for (const bar of rows.flatMap((row) => wordsOf(row, /[^|\s][^|]*/g))) {
    const spans = wordsOf(bar, step);
    if ((beats * FINEST_STEPS_PER_BEAT) % spans.length !== 0) {
      const advice = `Use ${beats}, ${beats * 2}, ${beats * 3} or ${beats * 4}`;
      throw new FileError(bar, `This bar's ${spans.length} steps don't fit ${beats} beats. ${advice}.`);
    }
    for (const [index, span] of spans.entries()) {
      if (span.text === '.') sounding = undefined;
      else if (span.text !== '-') {
        steps.push({ span, bar: bars + index / spans.length, bars: 0 });
        sounding = steps.at(-1);
      }
      if (sounding) sounding.bars += 1 / spans.length;
    }
    bars++;
  }
  return { steps, bars };
}
