// The `tamaya` command of this checkout, rebuilt first if the source has changed.
import { build } from './products.mjs';

await build(['lib']);
await import('../dist/lib/src/cli/main.js');
