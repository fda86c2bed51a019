import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Found, foldPath } from '../../importers/files.ts';
import { type InputFile, readInput } from '../files.ts';

/** The path as the disk spells it. A map made on Windows may name its files in another letter case. */
function respell(path: string): string | undefined {
  if (existsSync(path)) return path;
  const folder = dirname(path) === path ? undefined : respell(dirname(path));
  if (folder === undefined || !statSync(folder).isDirectory()) return undefined;
  const name = readdirSync(folder).find((other) => foldPath(other) === foldPath(basename(path)));
  return name && join(folder, name);
}

/** A file for the importers, with the disk around it as its neighbours. */
export function onDisk({ name, bytes }: InputFile): Found {
  const files = (path: string): Uint8Array | undefined => {
    if (path === name) return bytes;
    const spelt = respell(path);
    return spelt === undefined ? undefined : readInput(spelt).bytes;
  };
  return { files, name, contents: bytes };
}
