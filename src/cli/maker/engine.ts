import { pathToFileURL } from 'node:url';
import { manifest, packagePath } from '../package.ts';

/**
 * The built file behind `tamaya` and each of its subpaths. A game always gets the engine of the command that runs it,
 * so it needs no install of its own.
 */
export const ENGINE: ReadonlyMap<string, string> = new Map(
  Object.entries(manifest.exports).flatMap(([subpath, target]) =>
    typeof target === 'string' ? [] : [[`tamaya${subpath.slice(1)}`, packagePath(target.default)] as const],
  ),
);

/** The names that a module of the engine exports at run time. */
export async function exportsOf(specifier: string): Promise<string[]> {
  return Object.keys(await import(pathToFileURL(ENGINE.get(specifier)!).href));
}
