import { FileError, placeAt } from '../../text/file-error.ts';
import type { Found } from '../files.ts';
import { Entry, type Key } from './entry.ts';

const TOKEN =
  /\s*(?:("[^"\\\n]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\n]*)*")|(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)|(.|$))/y;

/** Meets each value's path and offset until the text stops being JSON, and returns the offset of that. */
function walk(text: string, meet: (path: readonly Key[], offset: number) => void): number {
  const path: Key[] = [];
  let wanted = 'value' as 'value' | 'key' | ':' | ',';
  let last: string | undefined;
  for (TOKEN.lastIndex = 0; ; ) {
    const [, string, word, mark] = TOKEN.exec(text)!;
    const offset = TOKEN.lastIndex - (string ?? word ?? mark!).length;
    const inList = typeof path.at(-1) === 'number';
    const mayClose = path.length > 0 && (wanted === ',' || last === '[' || last === '{');
    last = mark;
    if (mayClose && mark === (inList ? ']' : '}')) {
      path.pop();
      wanted = ',';
    } else if (wanted === 'value' && (mark === undefined || mark === '[' || mark === '{')) {
      meet(path, offset);
      if (mark) path.push(mark === '[' ? 0 : '');
      wanted = mark === '[' ? 'value' : mark === '{' ? 'key' : ',';
    } else if (wanted === 'key' && string) {
      path[path.length - 1] = string.slice(1, -1);
      wanted = ':';
    } else if (wanted === mark && path.length > 0) {
      if (inList) (path[path.length - 1] as number)++;
      wanted = mark === ',' && !inList ? 'key' : 'value';
    } else return offset;
  }
}

/** `JSON.parse` keeps no positions, and engines word its errors differently, so a fault is found by a second pass. */
export function readJson(file: Found, text: string): Entry {
  let root: unknown;
  try {
    root = JSON.parse(text);
  } catch {
    const offset = walk(text, () => {});
    const cause =
      offset < text.length ? 'look here for a missing or extra comma, quote or bracket' : 'it ends too soon';
    throw new FileError(placeAt(file.name, text, offset), `This is not valid JSON: ${cause}.`);
  }
  const offsetOf = (sought: readonly Key[]): number => {
    let nearest = 0;
    walk(text, (path, offset) => {
      if (path.length <= sought.length && path.every((key, depth) => key === sought[depth])) nearest = offset;
    });
    return nearest;
  };
  return new Entry({ file, text, offsetOf }, root);
}
