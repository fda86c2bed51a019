import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CATALOGUE } from '../../../games/catalogue.ts';
import { unknownName } from '../../sim/unknown-name.ts';
import { foldWord } from '../../text/as-typed.ts';
import { FileError } from '../../text/file-error.ts';
import { UsageError } from '../errors.ts';
import { packagePath } from '../package.ts';

export const GAME_ARGUMENT = ['<game>', "a built-in game's name, or the path of your own"] as const;

const ENTRY_NAMES = ['game.ts', 'game.js', 'src/game.ts', 'src/game.js'];

/** The id of the built-in game that was typed, in any letter case. */
export function builtInId(typed: string): string | undefined {
  const id = foldWord(typed);
  return CATALOGUE.has(id) ? id : undefined;
}

/** The file that exports a built-in game, among the sources that ship in the package. */
export function builtInEntry(id: string): string {
  const lesson = packagePath('games/lessons', `${id}.ts`);
  return existsSync(lesson) ? lesson : packagePath('games', id, 'game.ts');
}

/** The file that exports a game, given that file, its project's folder or a built-in game's name. */
export function gameEntry(nameOrPath: string): string {
  const id = builtInId(nameOrPath);
  if (id) return builtInEntry(id);
  if (!existsSync(nameOrPath)) {
    throw new UsageError(`${unknownName('game', nameOrPath, [...CATALOGUE.keys()])} Or give the path of your own.`);
  }
  const isFolder = statSync(nameOrPath).isDirectory();
  const entry = isFolder ? ENTRY_NAMES.map((name) => join(nameOrPath, name)).find(existsSync) : nameOrPath;
  checkBundlerCanRead(nameOrPath);
  if (entry && /\.m?[jt]s$/.test(entry)) return entry;
  const fault = isFolder ? 'This folder has no game.ts or src/game.ts.' : 'This is not a .ts or .js file.';
  throw new FileError({ file: nameOrPath }, `${fault} Give the path of the game's file.`);
}

/** Vite and Vitest read a path as a URL, which ends at either of these signs. */
export function checkBundlerCanRead(path: string): void {
  const sign = /[#?]/.exec(resolve(path));
  if (!sign) return;
  const reason = `The build tools cannot read a path with "${sign}" in it. Rename that folder or file.`;
  throw new FileError({ file: resolve(path) }, reason);
}
