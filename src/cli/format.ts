import type { Game } from '../game/game.ts';
import type { Bitmap } from '../gfx/bitmap.ts';
import type { Film } from '../replay/film.ts';
import type { Session } from '../sim/session.ts';
import { FileError, type TextFile } from '../text/file-error.ts';
import { type InputFile, readInput } from './files.ts';

/** What a file turned out to hold. */
export interface Reading {
  /** One line for `check`, such as "a Cavern stage with 6 sections". */
  description: string;
  /** The same for `check --json`. */
  details: Record<string, unknown>;
  /** The whole file as one still picture, for `render`. */
  picture?(): Bitmap | Promise<Bitmap>;
  /** The file as a recorded run that `render` can seek through. */
  run?(): Promise<{ game: Game; session: Session }>;
  /** The file as an animation that is not a game, for a GIF. */
  film?(): Film | Promise<Film>;
  /** The file as the text of a stage, for `--stage FILE`, if it is in some other editor's format. */
  stage?(): TextFile | Promise<TextFile>;
}

/** Options of the command that change how a file is read. */
export interface ReadOptions {
  /** The path of the maker's game that a replay belongs to. */
  game?: string;
  /** A pattern's `$rank`. */
  rank?: number;
}

/** A kind of file. Each module in `formats/` exports one, and loads what is heavy only inside `read`. */
export interface Format {
  /** In lower case, with the dot. */
  extensions: readonly string[];
  /** Tells this format from others that use the same extension. One without it takes what the others leave. */
  recognises?(file: InputFile, extension: string): boolean;
  /** Knows the file by its first bytes, whatever its name. */
  hasSignature?(bytes: Uint8Array): boolean;
  read(file: InputFile, options: ReadOptions): Reading | Promise<Reading>;
}

const FORMATS = Object.values(import.meta.glob<Format>('./formats/*.ts', { eager: true, import: 'default' }));

export function formatOf(file: InputFile): Format | undefined {
  // Notepad adds ".txt" to an ending that it does not know.
  const extension = /(\.\w+?)(\.txt)?$/.exec(file.name.toLowerCase())?.[1] ?? '';
  const candidates = FORMATS.filter(({ extensions }) => extensions.includes(extension));
  return (
    FORMATS.find((format) => format.hasSignature?.(file.bytes)) ??
    candidates.find((format) => format.recognises?.(file, extension)) ??
    candidates.find((format) => !format.recognises) ??
    candidates[0]
  );
}

/** Reads a file of any format that the product takes. */
export async function readAnyFile(path: string, options: ReadOptions = {}): Promise<Reading> {
  const file = readInput(path);
  const format = formatOf(file);
  if (format) return format.read(file, options);
  const known = [...new Set(FORMATS.flatMap(({ extensions }) => extensions))].sort().join(' ');
  throw new FileError({ file: path }, `The name does not say what kind of file this is. End it with one of: ${known}`);
}
