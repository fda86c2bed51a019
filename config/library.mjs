import { readFileSync } from 'node:fs';
import { fromSource, root } from './shared.mjs';

const manifest = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));
const LIVE_PAGE = 'dist/lib/src/cli/maker/live-page.js';
const targets = [
  manifest.bin.tamaya,
  LIVE_PAGE,
  ...Object.values(manifest.exports).flatMap((entry) => entry.default ?? []),
];

/** Vite settings that build the library and the command as one module for each source file, so bundlers can prune. */
export const library = {
  ...fromSource,
  root,
  configFile: false,
  logLevel: 'error',
  // The maker's own build decides these, so they must reach the package as they are written.
  define: { 'import.meta.env.DEV': 'import.meta.env?.DEV' },
  build: {
    ssr: true,
    outDir: `${root}dist/lib`,
    rolldownOptions: {
      input: targets.map((target) => root + target.replace(/^(\.\/)?dist\/lib\/(.*)\.js$/, '$2.ts')),
      output: {
        preserveModules: true,
        preserveModulesRoot: root,
        // The name of a `?raw` import would otherwise keep its query.
        sanitizeFileName: (name) => name.replace(/[?\0]/g, '-'),
        entryFileNames: '[name].js',
      },
    },
  },
};
