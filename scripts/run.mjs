// Runs a TypeScript file from source: `node scripts/run.mjs FILE [ARGUMENTS]`.
// It is bundled first, because Vite's module runner slows hot loops severalfold.
import { rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { fromSource, root } from '../config/shared.mjs';

const [entry] = process.argv.splice(2, 1);
const outDir = `${root}.cache/run/${process.pid}`;
const { NODE_ENV } = process.env;
process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
await build({
  ...fromSource,
  root,
  configFile: false,
  logLevel: 'error',
  // The project's own .mjs files need no compiling, and find its folder from where they lie.
  plugins: [
    {
      name: 'leave-plain-scripts',
      enforce: 'pre',
      resolveId: (id, importer) =>
        /^\..*\.mjs$/.test(id) ? { id: pathToFileURL(resolve(dirname(importer), id)).href, external: true } : null,
    },
  ],
  build: { ssr: resolve(entry), outDir, rolldownOptions: { output: { entryFileNames: 'main.js' } } },
});
// Vite's build sets this, and the program's own child processes must not inherit it.
if (NODE_ENV === undefined) delete process.env.NODE_ENV;
await import(pathToFileURL(`${outDir}/main.js`));
