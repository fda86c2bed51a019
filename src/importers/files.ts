import { strFromU8, strToU8 } from 'fflate';
import { FileError } from '../text/file-error.ts';
import { plainText } from '../text/plain-text.ts';

// Node and every browser have it, but the language's own types do not.
declare function atob(base64: string): string;

/** A file's bytes, its text, or a `data:` URL of it. */
type Contents = Uint8Array | string;

/**
 * Where a reader finds a file and those that it refers to: a table by path, such as `import.meta.glob` makes with
 * `?url&inline`, or a function that returns `undefined` for a file that is not there.
 */
export type Files = Readonly<Record<string, Contents>> | ((path: string) => Contents | undefined);

/** A file that has been found. Its neighbours are looked for in the same `files`. */
export interface Found {
  readonly files: Files;
  readonly name: string;
  readonly contents: Contents;
}

const ABSOLUTE = /^([\\/]|[a-z]+:)/i;

export function fromBase64(text: string): Uint8Array {
  return strToU8(atob(text), true);
}

function tidy(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return (/^[\\/]/.test(path) ? '/' : '') + parts.join('/');
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}

/** The same for two spellings that Windows and macOS take for one file. */
export function foldPath(path: string): string {
  return tidy(path).normalize().toLowerCase();
}

function lookUp(files: Files, name: string): Found | undefined {
  if (typeof files === 'function') {
    const contents = files(name);
    return contents === undefined ? undefined : { files, name, contents };
  }
  const folded = foldPath(name);
  const key =
    [name, `./${name}`].find((exact) => Object.hasOwn(files, exact)) ??
    Object.keys(files).find((other) => foldPath(other) === folded);
  if (key === undefined) return undefined;
  const contents = files[key];
  if (typeof contents === 'string' || contents instanceof Uint8Array) return { files, name, contents };
  const reason = "Import this file with the options { eager: true, query: '?url&inline', import: 'default' }.";
  throw new FileError({ file: name }, reason);
}

export function openFile(files: Files, path: string): Found {
  const found = lookUp(files, path);
  if (found) return found;
  const known = typeof files === 'function' ? '' : ` The files are: ${Object.keys(files).slice(0, 20).join(', ')}`;
  throw new FileError({ file: path }, `There is no such file.${known}`);
}

/** The paths that a reference may mean. A full path is often of another computer, so its file is also sought nearby. */
export function pathsFrom({ name }: Found, reference: string): string[] {
  const beside = (path: string): string => tidy(name.slice(0, name.length - baseName(name).length) + path);
  return ABSOLUTE.test(reference) ? [tidy(reference), beside(baseName(reference))] : [beside(reference)];
}

export function findNeighbour(from: Found, reference: string): Found | undefined {
  for (const path of pathsFrom(from, reference)) {
    const found = lookUp(from.files, path);
    if (found) return found;
  }
  return undefined;
}

export function bytesOf({ name, contents }: Found): Uint8Array {
  if (typeof contents !== 'string') return contents;
  try {
    return fromBase64(/^data:[^,]*;base64,(.*)/s.exec(contents)![1]!);
  } catch {
    throw new FileError({ file: name }, 'This must be bytes or a base64 "data:" URL. Import it with "?url&inline".');
  }
}

/** With no BOM, and with `\n` at the end of each line. */
export function textOf(file: Found): string {
  const { contents } = file;
  const text = typeof contents === 'string' && !contents.startsWith('data:') ? contents : strFromU8(bytesOf(file));
  if (!/\S/.test(text)) throw new FileError({ file: file.name }, 'The file is empty. Save it again.');
  return plainText({ name: file.name, text });
}
