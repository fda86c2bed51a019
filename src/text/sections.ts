import { unknownName } from '../sim/unknown-name.ts';
import { asTyped } from './as-typed.ts';
import { FileError, type Place, type TextFile } from './file-error.ts';
import { NOT_UTF8, plainText } from './plain-text.ts';

/** A piece of text, and where it starts in its file. */
export interface Span extends Required<Place> {
  text: string;
}

/** A `key: value` line. */
export interface Field {
  key: Span;
  value: Span;
}

/** The lines under one `[Title]`, or those before the first. */
export interface Section {
  title: Span;
  fields: Field[];
  /** The other lines, with their indentation. Blank ones are kept only between two others. */
  rows: Span[];
}

const MAX_CHARACTERS = 16_000_000;
/** Each line costs a few hundred bytes, however short it is. */
const MAX_LINES = 250_000;

function addLine(section: Section, row: Span): void {
  const colon = row.text.indexOf(':');
  if (colon < 0) {
    if (row.text !== '' || section.rows.length > 0) section.rows.push(row);
    return;
  }
  const part = (from: number, to?: number): Span => {
    const text = row.text.slice(from, to);
    return { ...row, column: from + text.length - text.trimStart().length + 1, text: text.trim() };
  };
  section.fields.push({ key: part(0, colon), value: part(colon + 1) });
}

/**
 * Splits a file in the form that stages and sprite sheets share: `key: value` lines, `[Title]` lines, `;` comment
 * lines and rows. A byte-order mark, line endings, Japanese input, smart quotes and trailing spaces make no difference.
 */
export function readSections({ name: file, text }: TextFile): { header: Section; sections: Section[] } {
  const top = { file, line: 1, column: 1 };
  if (text.length > MAX_CHARACTERS)
    throw new FileError(top, 'The file is longer than the limit of 16 million characters.');
  const lines = plainText({ name: file, text }).split('\n', MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw new FileError(top, 'The file is longer than the limit of 250,000 lines.');
  let section: Section = { title: { ...top, text: '' }, fields: [], rows: [] };
  const all = [section];
  for (const [index, typed] of lines.entries()) {
    const row = { file, line: index + 1, column: 1, text: asTyped(typed).trimEnd() };
    const bare = row.text.trimStart();
    if (bare.startsWith(';')) continue;
    // A decoder puts this mark in place of bytes in another encoding.
    const undecoded = row.text.indexOf('\uFFFD');
    if (undecoded >= 0) throw new FileError({ ...row, column: undecoded + 1 }, NOT_UTF8);
    if (bare.startsWith('[')) {
      const column = row.text.length - bare.length + 1;
      if (!bare.endsWith(']')) throw new FileError({ ...row, column }, 'A title must end with "]", alone on its line.');
      section = { title: { ...row, column, text: bare.slice(1, -1).trim() }, fields: [], rows: [] };
      all.push(section);
    } else addLine(section, row);
  }
  for (const { rows } of all) while (rows.at(-1)?.text === '') rows.pop();
  return { header: all[0]!, sections: all.slice(1) };
}

/** The values of `fields` by key, in any letter case. A key that is unknown or repeated is an error. */
export function readFields<Key extends string>(
  fields: readonly Field[],
  keys: readonly Key[],
): Partial<Record<Key, Span>> {
  const values: Partial<Record<Key, Span>> = {};
  for (const { key, value } of fields) {
    const name = readChoice(key, 'key', keys);
    const earlier = values[name];
    if (earlier) throw new FileError(key, `"${name}" is already set on line ${earlier.line}. Remove one of them.`);
    values[name] = value;
  }
  return values;
}

/** The one of `choices` that a span names, in any letter case. `kind` says what it is in the error. */
export function readChoice<Choice extends string>(span: Span, kind: string, choices: readonly Choice[]): Choice {
  const typed = span.text.toLowerCase();
  const choice = choices.find((candidate) => candidate.toLowerCase() === typed);
  if (choice === undefined) throw new FileError(span, unknownName(kind, span.text, choices));
  return choice;
}

/** Refuses a file whose `version` key is not one from 1 to `newest`. A file without the key is version 1. */
export function checkVersion(version: Span | undefined, newest: number): void {
  if (!version) return;
  if (!/^[1-9]\d*$/.test(version.text)) throw new FileError(version, `Write the version as "version: ${newest}".`);
  if (Number(version.text) > newest) {
    throw new FileError(version, `This file is version ${version.text}, from a newer Tamaya. Update to open it.`);
  }
}
