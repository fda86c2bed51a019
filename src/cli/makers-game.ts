import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import type { Game } from '../game/game.ts';
import { FileError } from '../text/file-error.ts';
import { protectInput } from './files.ts';

const ENTRY_NAMES = ['game.ts', 'game.js', 'src/game.ts', 'src/game.js'];
const ENGINE_IMPORT = /^tamaya(\/\w+)?$/;

/** The file that exports the game, given that file or its project's folder. */
export function gameEntry(path: string): string {
  if (!statSync(path).isDirectory()) return path;
  const entry = ENTRY_NAMES.map((name) => join(path, name)).find(existsSync);
  if (entry) return entry;
  throw new FileError({ file: path }, "This folder has no game.ts or src/game.ts. Give the path of the game's file.");
}

/** The engine that this command runs on, so that the game shares it and needs no install of its own. */
function engineUrl(specifier: string): string {
  return new URL(`..${specifier.slice('tamaya'.length)}/index.js`, import.meta.url.toString()).href;
}

/** Bundles a maker's game, with its TypeScript and its imported files, and loads it. */
export async function loadMakersGame(path: string): Promise<Game> {
  const entry = gameEntry(path);
  protectInput(entry);
  const outDir = mkdtempSync(join(tmpdir(), 'tamaya-'));
  process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
  await build({
    root: dirname(resolve(entry)),
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: {
      ssr: resolve(entry),
      outDir,
      assetsInlineLimit: Infinity,
      rolldownOptions: { external: ENGINE_IMPORT, output: { entryFileNames: 'game.mjs', paths: engineUrl } },
    },
  });
  const { default: game } = (await import(pathToFileURL(join(outDir, 'game.mjs')).href)) as { default?: Game };
  if (typeof game?.step !== 'function') {
    throw new FileError({ file: entry }, 'This file exports no game. Write "export default defineGame({ ... })".');
  }
  return game;
}
