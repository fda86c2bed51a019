import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { readJson } from '../../importers/document/json.ts';
import { FileError } from '../../text/file-error.ts';
import { buildFault } from './build-fault.ts';
import { ENGINE, exportsOf } from './engine.ts';
import { type BuiltGame, shortPath } from './places.ts';

const EXTRA_FILE = 'A game must fit in one script, so it cannot import a style sheet, a worker or a "?no-inline" file.';

/**
 * Bundles modules in memory, with their TypeScript and the files that they import. `entries` are by output name. For
 * `development`, the engine's checks are on and the code stays readable.
 */
export async function bundle(
  entries: Record<string, string>,
  { development, plugins }: { development: boolean; plugins?: Plugin[] },
): Promise<Rolldown.OutputChunk[]> {
  const [first, ...others] = Object.values(entries) as [string, ...string[]];
  const root = dirname(first);
  let unresolved: Rolldown.RolldownLog | undefined;
  const built = await build({
    root,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'silent',
    // Without this, Vite runs any PostCSS settings that it finds in the folders above the game.
    css: { postcss: {} },
    define: { 'import.meta.env.DEV': String(development) },
    plugins,
    build: {
      // A library build turns every imported picture and sound into a data URL.
      lib: { entry: entries, formats: ['es'], fileName: (_format, name) => `${name}.js`, cssFileName: 'style' },
      write: false,
      outDir: root,
      minify: !development,
      sourcemap: development && 'hidden',
      reportCompressedSize: false,
      rolldownOptions: {
        output: { codeSplitting: others.length > 0, minify: !development },
        // Vite would report a missing package without its place.
        onLog(_level, log) {
          if (log.code === 'UNRESOLVED_IMPORT') unresolved ??= log;
        },
      },
    },
  }).catch(async (error) => {
    throw await buildFault(error, first);
  });
  if (unresolved) throw await buildFault(unresolved, first);
  const outputs = (built as Rolldown.RolldownOutput[])[0]!.output.filter(({ fileName }) => !fileName.endsWith('.map'));
  if (outputs.every((output) => output.type === 'chunk')) return outputs;
  throw new FileError({ file: shortPath(first) }, EXTRA_FILE);
}

/** How `bundleGame` joins a game to what is around it. */
export interface GameLinks {
  /** Where a module of the engine can be imported from when the game runs. */
  engineUrl(specifier: string): string;
  /** Told of each file just before it is read. */
  onFile(path: string): void;
}

/** A game without the engine, as one module. Its name changes whenever its code or its files' layout does. */
export async function bundleGame(entry: string, { engineUrl, onFile }: GameLinks): Promise<BuiltGame> {
  const links: Plugin = {
    name: 'link-engine',
    enforce: 'pre',
    resolveId(specifier, importer) {
      if (ENGINE.has(specifier)) return `\0${specifier}`;
      if (importer?.startsWith('\0tamaya')) return false;
    },
    // The bundler's own complaint about JSON names no file.
    transform(text, id) {
      if (id.endsWith('.json'))
        readJson({ files: {}, name: shortPath(id), contents: text }, text.replace(/^\uFEFF/, ''));
    },
    async load(id) {
      const specifier = id.slice(1);
      if (!id.startsWith('\0')) return void onFile(id.replace(/\?[\w&=-]*$/, ''));
      if (!ENGINE.has(specifier)) return;
      // Listing the names lets the bundler point at an import that is misspelt.
      return `export { ${await exportsOf(specifier)} } from ${JSON.stringify(engineUrl(specifier))};`;
    },
  };
  const game = realpathSync(entry);
  const [chunk] = await bundle({ game }, { development: true, plugins: [links] });
  const { code, map } = chunk!;
  const name = `game-${createHash('sha1').update(code).update(map!.mappings).digest('hex').slice(0, 12)}.js`;
  return { name, code, map: map!, folder: dirname(game) };
}
