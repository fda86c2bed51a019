import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

/** The path of a file that ships in the package, such as `dist/site`. */
export function packagePath(...parts: string[]): string {
  return join(dirname(require.resolve('tamaya/package.json')), ...parts);
}

export function packageVersion(): string {
  return (require('tamaya/package.json') as { version: string }).version;
}
