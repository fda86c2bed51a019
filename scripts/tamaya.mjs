// The `tamaya` command of this checkout, rebuilt first if the source has changed.
import { build } from './products.mjs';

// `new` packs everything into the project, and `play` serves the site.
await build([undefined, 'play', 'new'].includes(process.argv[2]) ? undefined : ['lib']);
await import('../dist/lib/src/cli/main.js');
