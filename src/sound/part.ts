import { FileError } from '../text/file-error.ts';
import { readChoice, type Section, type Span } from '../text/sections.ts';
import { readNumber } from '../text/words.ts';
import { type Line, readBars } from './bars.ts';
import { DRUM_LETTERS } from './drums.ts';
import { chordPitches, notePitch, readChord } from './harmony.ts';
import type { Instrument } from './instruments.ts';
import type { Note, Part, Timed } from './score.ts';

/** A part's rows of text under each key: `chords`, `transpose` or an instrument's name. */
export type Rows = ReadonlyMap<string, Span[]>;

/** The keys of a part that are not instruments. */
export const PART_KEYS = ['like', 'chords', 'transpose'];

const MAX_BARS = 64;
const PITCHED_STEP = /[a-g][#b]?\d|[13578][',]?|\S/gi;
/** Far less than any step, and far more than the error in adding fractions of a bar. */
const ROUNDING_BARS = 1e-6;

/** Collects a part's rows, on top of those of the earlier part that it is `like`. */
export function gatherRows(
  { fields }: Section,
  instruments: ReadonlyMap<string, Instrument>,
  earlier: ReadonlyMap<string, Rows>,
): Rows {
  const keys = [...PART_KEYS, ...instruments.keys()];
  const own = new Map<string, Span[]>();
  let inherited: Rows = new Map();
  for (const { key, value } of fields) {
    const name = readChoice(key, 'instrument', keys);
    if (name === 'like') inherited = earlier.get(readChoice(value, 'earlier part', [...earlier.keys()]))!;
    else if (value.text.startsWith('=')) {
      const lines = new Map([...inherited, ...own].filter(([, rows]) => rows.some((row) => row.text)));
      const other = readChoice({ ...value, text: value.text.slice(1).trim() }, 'earlier line', [...lines.keys()]);
      own.set(name, [...lines.get(other)!]);
    } else if (own.has(name)) own.get(name)!.push(value);
    else own.set(name, [value]);
  }
  return new Map([...inherited, ...own]);
}

/** Reads each step of a line, and repeats the line until it fills `bars`. */
function fill<Item>(line: Line, bars: number, read: (span: Span, time: Timed) => Item[]): Item[] {
  const items: Item[] = [];
  for (let from = 0; line.bars > 0 && from < bars; from += line.bars) {
    for (const step of line.steps) items.push(...read(step.span, { bar: from + step.bar, bars: step.bars }));
  }
  return items;
}

function readPitches(span: Span, bar: number, instrument: Instrument, chords: Part['chords']): number[] {
  const step = span.text.toLowerCase();
  if (/^[a-g].*[0-8]$/.test(step)) return [notePitch(step)];
  if (!/^[x13578]/.test(step)) {
    const advice = 'Write a note with its octave (c4, f#5, bb3), a chord tone (1, 3, 5, 7, 8 or x), "-" or "."';
    throw new FileError(span, `"${span.text}" is not a note. ${advice}.`);
  }
  const chord = chords.findLast((candidate) => candidate.bar <= bar + ROUNDING_BARS);
  if (!chord) throw new FileError(span, `"${span.text}" needs a chord. Add a line such as "chords: Am | F".`);
  return chordPitches(step, chord, Math.round(instrument.octave));
}

/** Turns a part's rows into notes. It is as long as its longest line, and shorter lines repeat. */
export function readPart(title: Span, rows: Rows, instruments: ReadonlyMap<string, Instrument>, beats: number): Part {
  const shift = rows.get('transpose')?.at(-1);
  const transpose = shift ? readNumber(shift, 'transposition', -24, 24) : 0;
  const lines = new Map<string, Line>();
  for (const [key, spans] of rows) {
    const step = key === 'chords' ? /\S+/g : instruments.get(key)?.wave === 'drums' ? /\S/g : PITCHED_STEP;
    if (key !== 'transpose') lines.set(key, readBars(spans, step, beats));
  }
  const bars = Math.max(0, ...[...lines.values()].map((line) => line.bars));
  if (bars === 0) throw new FileError(title, 'This part is empty. Add a line such as "lead: c5 e5 g5 -".');
  if (bars > MAX_BARS) throw new FileError(title, `This part is longer than the limit of ${MAX_BARS} bars. Split it.`);
  for (const [key, line] of lines) {
    if (line.bars > 0 && bars % line.bars !== 0) {
      throw new FileError(
        rows.get(key)![0]!,
        `These ${line.bars} bars don't repeat evenly in ${title.text}'s ${bars}.`,
      );
    }
  }

  const chordLine = lines.get('chords');
  const chords = chordLine ? fill(chordLine, bars, (span, time) => [{ ...time, ...readChord(span) }]) : [];
  const notes = [...lines].flatMap(([key, line]) => {
    const instrument = instruments.get(key);
    if (!instrument) return [];
    return fill(line, bars, (span, { bar, bars }): Note[] => {
      const pitches =
        instrument.wave === 'drums'
          ? [readChoice(span, 'drum', [...DRUM_LETTERS])]
          : readPitches(span, bar, instrument, chords).map((pitch) => pitch + transpose + instrument.transpose);
      return pitches.map((pitch) => ({ bar, bars, instrument, pitch }));
    });
  });
  for (const chord of chords) chord.root += transpose;
  return { bars, chords, notes: notes.sort((a, b) => a.bar - b.bar) };
}
