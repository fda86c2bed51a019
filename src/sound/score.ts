import type { Chord } from './harmony.ts';
import type { Instrument } from './instruments.ts';

/** Something that starts at `bar` and lasts `bars`. Both count bars, and may be fractions. */
export interface Timed {
  bar: number;
  bars: number;
}

/** One sound in a part. */
export interface Note extends Timed {
  instrument: Instrument;
  /** A MIDI note number, or a drum's letter. */
  pitch: number | string;
}

/** A stretch of a song. Its notes are in order of time. */
export interface Part {
  bars: number;
  notes: Note[];
  chords: (Timed & Chord)[];
}

/** A song as it is written: `order` plays through, then again and again from the index `loopFrom`. */
export interface Score {
  secondsPerBar: number;
  echoSeconds: number;
  order: Part[];
  loopFrom: number;
}
