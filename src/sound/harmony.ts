import { FileError } from '../text/file-error.ts';
import { readChoice, type Span } from '../text/sections.ts';

/** A root, in semitones above C, and the chord's tones in semitones above that. */
export interface Chord {
  root: number;
  tones: readonly number[];
}

const QUALITIES: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  dim: [0, 3, 6],
  aug: [0, 4, 8],
  sus2: [0, 2, 7],
  sus4: [0, 5, 7],
};

/** Semitones above C for a name such as `f#` or `bb`. */
const semitones = (name: string): number =>
  'c d ef g a b'.indexOf(name[0]!) + (name[1] === '#' ? 1 : name[1] === 'b' ? -1 : 0);

/** Reads a name such as `F#m7`. */
export function readChord(span: Span): Chord {
  const [, root, quality = ''] = /^([a-g][#b]?)(.*)$/.exec(span.text.toLowerCase()) ?? [];
  if (!root) throw new FileError(span, `"${span.text}" is not a chord. Write one such as C, Am, Bb or F#m7.`);
  // Folding case would turn the major seventh that musicians write as CM7 into a minor chord.
  if (/^[A-G][#b]?M7$/.test(span.text)) throw new FileError(span, 'Write maj7 for a major seventh, or m7 for a minor.');
  if (quality) readChoice({ ...span, text: quality }, 'kind of chord', Object.keys(QUALITIES).filter(Boolean));
  return { root: semitones(root), tones: QUALITIES[quality]! };
}

/** The MIDI number of a note such as `bb4`. */
export const notePitch = (name: string): number => semitones(name) + 12 * (Number(name.at(-1)) + 1);

/** The MIDI numbers for `x`, the whole chord, or for one of its tones, such as `5` or `3'`. */
export function chordPitches(step: string, { root, tones }: Chord, octave: number): number[] {
  // Keeping to the twelve notes from the A below the octave's C makes one chord lead smoothly to the next.
  const near = (pitch: number): number => 12 * (octave + 1) + ((pitch + 15) % 12) - 3;
  if (step === 'x') return tones.map((tone) => near(root + tone));
  const shift = step[1] === "'" ? 12 : step[1] === ',' ? -12 : 0;
  return [near(root) + (tones['13578'.indexOf(step[0]!)] ?? 12) + shift];
}
