import { type ColourTable, readSprites, type Sprite } from 'tamaya';
import type { Section, Span } from 'tamaya/text';
import { readColours } from '../../../src/gfx/sprite-sheet.ts';
import { LineEditor } from '../text/line-editor.ts';

/** One frame as it is typed: a character for each pixel, row by row. */
export type Grid = readonly (readonly string[])[];

/** A sprite of a sheet, both as the game gets it and as it is typed. */
export interface Drawing {
  name: string;
  sprite: Sprite;
  /** Only the left halves, if the text says `mirror`. */
  frames: Grid[];
  colours: ColourTable;
  /** Where its rows are in the text. */
  rows: readonly Span[];
}

export const CLEAR = '.';
/** Characters for new colours. None has a meaning of its own in a sheet, or changes when the reader normalises it. */
export const INKS = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ#$%&*+-=?@',
  ...Array.from({ length: 184 }, (_, index) => String.fromCodePoint(0x4e00 + index)),
];

function frameSpans({ rows }: Section, height: number): Span[][] {
  const drawn = rows.filter(({ text }) => text !== '');
  return Array.from({ length: drawn.length / height }, (_, frame) => drawn.slice(frame * height, (frame + 1) * height));
}

/** Reads a `.sprites` text, in the order that it is written. Throws a `FileError` if it is faulty. */
export function readSheet(text: string): Drawing[] {
  const sprites = readSprites({ name: 'sprites', text });
  const { header, sections } = new LineEditor(text);
  const shared = readColours(header);
  return sections.map((section) => {
    const name = section.title.text;
    const sprite = sprites[name]!;
    const frames = frameSpans(section, sprite.height).map((rows) => rows.map((row) => [...row.text.trim()]));
    return { name, sprite, frames, rows: section.rows, colours: { ...shared, ...readColours(section) } };
  });
}

export const blankGrid = (width: number, height: number): Grid =>
  Array.from({ length: height }, () => Array<string>(width).fill(CLEAR));

/** The lines of some frames, with a blank one between each two. */
export const frameLines = (frames: readonly Grid[]): string[] =>
  frames.flatMap((grid) => ['', ...grid.map((row) => row.join(''))]).slice(1);

/** The text with new frames, and perhaps new times, for the sprite at an index. All else stays as it was typed. */
export function withFrames(
  text: string,
  index: number,
  old: Drawing,
  frames: readonly Grid[],
  ticks = old.sprite.ticks,
): string {
  const lines = new LineEditor(text);
  const section = lines.sections[index]!;
  const spans = frameSpans(section, old.sprite.height);
  const [indent] = /^\s*/.exec(section.rows[0]!.text)!;
  const written = (grids: readonly Grid[]): string[] => frameLines(grids).map((row) => row && indent + row);
  for (const [frame, rows] of spans.entries()) {
    if (frames[frame] && frames[frame] !== old.frames[frame]) lines.setRows(rows, written([frames[frame]]), 'bottom');
  }
  const end = spans[Math.min(frames.length, spans.length) - 1]!.at(-1)!;
  if (frames.length > spans.length) lines.insertAfter(end, ['', ...written(frames.slice(spans.length))]);
  for (const row of section.rows) if (row.line > end.line) lines.replace(row, []);
  if (ticks !== old.sprite.ticks)
    lines.setField(section, 'ticks', (new Set(ticks).size > 1 ? ticks : ticks.slice(0, 1)).join(' '));
  return lines.toString();
}

/** The text with a colour changed where it is defined for that sprite, or else added to the sheet's shared ones. */
export function withColour(text: string, index: number, ink: string, colour: string): string {
  const lines = new LineEditor(text);
  const section = lines.sections[index]!;
  const isOwn = section.fields.some(({ key }) => key.text === ink);
  return lines.setField(isOwn ? section : lines.header, ink, colour).toString();
}

/** A name that no sprite of the sheet has yet. */
export function freeName(sheet: readonly Drawing[], wanted: string): string {
  const stem = wanted.normalize('NFKC').replace(/\s+/g, ' ').trim() || 'sprite';
  let name = stem;
  for (let number = 2; sheet.some((drawing) => drawing.name === name); number++) name = `${stem}-${number}`;
  return name;
}
