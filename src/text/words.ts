import { USUAL_TICKS_PER_SECOND } from '../sim/rules.ts';
import { FileError } from './file-error.ts';
import { readChoice, type Span } from './sections.ts';

/** The parts of a span that match a global `pattern`. */
export function wordsOf(span: Span, pattern: RegExp): Span[] {
  return [...span.text.matchAll(pattern)].map(({ 0: text, index }) => ({ ...span, text, column: span.column + index }));
}

/** The number that a span holds, from `low` to `high`. `what` names it in the error. */
export function readNumber(span: Span, what: string, low: number, high: number): number {
  const text = span.text.replace(/^[−–]/, '-');
  const value = /^[-+]?(\d+(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
  if (value >= low && value <= high) return value;
  const hint = /^[-+]?\d+,\d+$/.test(text) ? ' Write decimals with a point.' : '';
  throw new FileError(span, `The ${what} must be a number from ${low} to ${high}, not "${span.text}".${hint}`);
}

/** Like `readNumber`, for a whole number. */
export function readCount(span: Span, what: string, low: number, high: number): number {
  const value = readNumber(span, what, low, high);
  if (!Number.isInteger(value)) throw new FileError(span, `The ${what} must be a whole number.`);
  return value;
}

/** Reads seconds, from `low` to `high`, as ticks. */
export function readSeconds(span: Span, what: string, low: number, high: number): number {
  return Math.round(readNumber(span, `${what}, in seconds,`, low, high) * USUAL_TICKS_PER_SECOND);
}

/** The entry of `table` that a span names, in any letter case. `kind` says what it is in the error. */
export function readEntry<Entry>(span: Span, kind: string, table: ReadonlyMap<string, Entry>): Entry {
  return table.get(span.text) ?? table.get(readChoice(span, kind, [...table.keys()]))!;
}

/** A row such as `gnat swoop count=5`: its plain words in order, and its settings by key. */
export interface Row<Key extends string> {
  words: Span[];
  settings: Partial<Record<Key, Span>>;
}

/** Splits a row into words and `key=value` settings. A key that is unknown or repeated is an error. */
export function readRow<Key extends string>(span: Span, keys: readonly Key[]): Row<Key> {
  const row: Row<Key> = { words: [], settings: {} };
  const parts = wordsOf(span, /[^\s=]+|=/g);
  for (let at = 0; at < parts.length; at++) {
    const word = parts[at]!;
    if (parts[at + 1]?.text !== '=') {
      row.words.push(word);
      continue;
    }
    const key = readChoice(word, 'setting', keys);
    const value = parts[at + 2];
    if (!value || parts[at + 3]?.text === '=') throw new FileError(word, `Give "${key}" a value after the "=".`);
    if (row.settings[key]) throw new FileError(word, `"${key}" is set twice on this line. Remove one of them.`);
    row.settings[key] = value;
    at += 2;
  }
  return row;
}
