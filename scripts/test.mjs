import { build } from './products.mjs';
import { installPackages, shell } from './set-up.mjs';

installPackages();
(await import('./install-browser.mjs')).installBrowser();
shell('npm run --silent lint');
shell('npm run --silent types');
await build();
shell('npm exec --no -- vitest run');
