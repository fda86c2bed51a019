import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { FileError, type TextFile } from '../text/file-error.ts';
import { messageOf } from './errors.ts';

const MAX_FILE_BYTES = 64_000_000;
const NOT_A_FILE = 'This is a folder or a device. Name a file.';

/** A file that the user named. `text` is its bytes as UTF-8, decoded when first read. */
export interface InputFile extends TextFile {
  readonly bytes: Uint8Array;
}

const filesRead = new Set<string>();

/** The same for every path that leads to one file, through links or another letter case. */
function identity(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

function fileFault(file: string, action: string, error: unknown): FileError {
  if (error instanceof FileError) return error;
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
  return new FileError({ file }, `Cannot ${action} this file: ${cause}.`);
}

/** Keeps `writeOutput` from replacing a file that the command depends on. */
export function protectInput(path: string): void {
  filesRead.add(identity(path));
}

export function readInput(name: string): InputFile {
  try {
    const stats = statSync(name);
    if (!stats.isFile()) throw new FileError({ file: name }, NOT_A_FILE);
    if (stats.size > MAX_FILE_BYTES) throw new FileError({ file: name }, 'The file is larger than the limit of 64 MB.');
    protectInput(name);
    const bytes = readFileSync(name);
    let text: string | undefined;
    return {
      name,
      bytes,
      get text(): string {
        text ??= new TextDecoder().decode(bytes);
        return text;
      },
    };
  } catch (error) {
    throw fileFault(name, 'read', error);
  }
}

/** write-file-atomic is no use here: when the disk fills, it takes the short write for a success. */
function writeWhole(path: string, data: Uint8Array | string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new FileError({ file: path }, NOT_A_FILE);
  const target = old ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, data, { mode: old?.mode, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes a whole file or nothing, and never over a file that this command has read. */
export function writeOutput(path: string, data: Uint8Array | string): void {
  try {
    if (existsSync(path) && filesRead.has(identity(path))) {
      throw new FileError({ file: path }, 'This file is an input of the command. Choose another name to write to.');
    }
    writeWhole(path, data);
  } catch (error) {
    throw fileFault(path, 'write', error);
  }
}

/** Files by their paths within a folder. One that is slow to make is a function. */
export type NewFiles = Map<string, Uint8Array | string | (() => Uint8Array)>;

/** Writes files in order. If any of them is there already, it writes none. */
export function writeNewFiles(folder: string, files: NewFiles): void {
  const eachFile = (work: (file: string, name: string) => void): void => {
    for (const name of files.keys()) {
      const file = join(folder, name);
      try {
        work(file, name);
      } catch (error) {
        throw fileFault(file, 'write', error);
      }
    }
  };
  eachFile((file) => {
    try {
      lstatSync(file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
      throw error;
    }
    throw new FileError({ file }, 'This file is there already, so nothing was written. Choose a new folder.');
  });
  eachFile((file, name) => {
    const contents = files.get(name)!;
    writeWhole(file, typeof contents === 'function' ? contents() : contents);
  });
}
