import { SourceMap, type SourceMapPayload } from 'node:module';
import { relative, resolve } from 'node:path';
import type { Rolldown } from 'vite';
import * as tamaya from '../../index.ts';
import { FileError, type Place } from '../../text/file-error.ts';

/** A path as a terminal or an editor in the working folder knows it. */
export const shortPath = (path: string): string => relative('.', path);

/** Where a position in built code came from. Lines and columns count from 1. */
export function originOf(map: object, line: number, column: number): Required<Place> | undefined {
  const entry = new SourceMap(map as SourceMapPayload).findEntry(line - 1, column - 1);
  if (!('originalSource' in entry)) return undefined;
  return { file: entry.originalSource, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
}

/** A game's bundle, and what is needed to trace a stack back to its files. */
export interface BuiltGame {
  /** What stack traces call the bundle. */
  name: string;
  code: string;
  map: Rolldown.SourceMap;
  /** The folder that the map's paths start from. */
  folder: string;
}

const STEP_CONTEXT = ['tick', 'pad', 'pads', 'content', 'options', 'random', 'emit', 'finish'];

/** Says where a name comes from, when a line that uses it has been added without the line that brings it in. */
function withAdvice(message: string): string {
  const [, name = ''] = /^(\w+) is not defined$/.exec(message) ?? [];
  if (name in tamaya) return `${message}. Add it to the import at the top, as in import { ${name} } from 'tamaya'.`;
  if (STEP_CONTEXT.includes(name)) return `${message}. Ask for it in the braces, as in step(state, { ${name} }).`;
  return message;
}

/** The error's message, after the innermost place on its stack that is in the game's own files. */
export function explainThrown({ name, map, folder }: BuiltGame, message: string, stack = ''): string {
  const [, line, column] = new RegExp(`${name}(?:\\?\\d+)?:(\\d+):(\\d+)`).exec(stack) ?? [];
  const origin = line && originOf(map, Number(line), Number(column));
  // A fault in a song, a stage or the like names its own file and line.
  if (!origin || /^[^:\n]+\.\w+:\d+:\d+: /.test(message)) return message;
  return new FileError({ ...origin, file: shortPath(resolve(folder, origin.file)) }, withAdvice(message)).message;
}
