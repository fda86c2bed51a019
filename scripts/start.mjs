import { build } from './products.mjs';
import { installPackages } from './set-up.mjs';

installPackages();
await build(['lib', 'site']);
process.argv.splice(2, 0, 'play');
await import('../dist/lib/src/cli/main.js');
