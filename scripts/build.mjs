// Builds `dist`, or those of its folders that are named: `node scripts/build.mjs [lib] [site] [types]`.
import { build } from './products.mjs';
import { installPackages } from './set-up.mjs';

installPackages();
const names = process.argv.slice(2);
await build(names.length > 0 ? names : undefined);
