import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

/** The path of a file that ships in the package, such as `dist/site`. */
export function packagePath(...parts: string[]): string {
  return join(dirname(require.resolve('tamaya/package.json')), ...parts);
}

interface Manifest {
  version: string;
  files: string[];
  exports: Record<string, string | { default: string }>;
  devDependencies: Record<string, string>;
}

export const manifest = require('tamaya/package.json') as Manifest;
