import { FileError, type TextFile } from '../text/file-error.ts';
import { checkVersion, readChoice, readFields, readSections, type Span } from '../text/sections.ts';
import { readNumber, wordsOf } from '../text/words.ts';
import { builtInInstruments, readInstrument } from './instruments.ts';
import { gatherRows, PART_KEYS, type Rows, readPart } from './part.ts';
import type { Part, Score } from './score.ts';
import { streamScore } from './sequencer.ts';
import type { Song } from './song.ts';

const MAX_CHARACTERS = 200_000;
const MAX_SECTIONS = 100;
const MAX_NOTES = 100_000;
const ECHO_BEATS = 0.75;

/** The notes of a `.song` file. */
export function readScore(file: TextFile): Score {
  const top = { file: file.name, line: 1 };
  if (file.text.length > MAX_CHARACTERS) throw new FileError(top, 'A song is limited to 200,000 characters.');
  const { header, sections } = readSections({ ...file, text: file.text.replaceAll('♯', '#').replaceAll('♭', 'b') });
  const extra = sections[MAX_SECTIONS];
  if (extra) throw new FileError(extra.title, `A song is limited to ${MAX_SECTIONS} parts and instruments.`);
  const [stray] = [header, ...sections].flatMap((section) => section.rows);
  if (stray) throw new FileError(stray, 'Start this line with a name and a colon, as in "lead: c5 e5 g5 -".');

  const fields = readFields(header.fields, ['version', 'tempo', 'beats', 'intro', 'order']);
  checkVersion(fields.version, 1);
  const secondsPerBeat = 60 / (fields.tempo ? readNumber(fields.tempo, 'tempo', 30, 300) : 120);
  const beats = fields.beats ? Number(readChoice(fields.beats, 'number of beats', [...'2345678'])) : 4;

  const instruments = builtInInstruments();
  const partSections = sections.filter(({ title, fields }) => {
    const name = /^instrument\s+(.+)/.exec(title.text.toLowerCase())?.[1];
    if (name && PART_KEYS.includes(name)) throw new FileError(title, `"${name}" is taken. Choose another name.`);
    if (name) instruments.set(name, readInstrument(name, fields, instruments));
    return !name;
  });

  const written = new Map<string, Rows>();
  const parts = new Map<string, Part>();
  let notes = 0;
  for (const section of partSections) {
    const { title } = section;
    const name = title.text.toLowerCase();
    if (!/^[^\s,]+$/.test(name)) throw new FileError(title, 'Name a part with one word, as in [verse].');
    if (parts.has(name)) throw new FileError(title, `There is already a part called "${name}". Rename one of them.`);
    const rows = gatherRows(section, instruments, written);
    const part = readPart(title, rows, instruments, beats);
    notes += part.notes.length;
    if (notes > MAX_NOTES) throw new FileError(title, 'A song is limited to 100,000 notes.');
    written.set(name, rows);
    parts.set(name, part);
  }

  const listed = (span: Span): Part[] =>
    wordsOf(span, /[^\s,]+/g).map((name) => parts.get(readChoice(name, 'part', [...parts.keys()]))!);
  const intro = fields.intro ? listed(fields.intro) : [];
  const loop = fields.order ? listed(fields.order) : [...parts.values()].filter((part) => !intro.includes(part));
  if (loop.length === 0) throw new FileError(fields.order ?? top, 'The song has no part to repeat, such as [verse].');
  return {
    secondsPerBar: secondsPerBeat * beats,
    echoSeconds: secondsPerBeat * ECHO_BEATS,
    order: [...intro, ...loop],
    loopFrom: intro.length,
  };
}

/** Reads a song in the notation of docs/sound.md. A mistake in it throws a `FileError`. */
export function readSong(file: TextFile): Song {
  const score = readScore(file);
  return {
    seconds: score.order.reduce((bars, part) => bars + part.bars, 0) * score.secondsPerBar,
    stream: (sampleRate) => streamScore(score, sampleRate),
  };
}
