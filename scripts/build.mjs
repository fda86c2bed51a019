import { build } from './products.mjs';
import { installPackages } from './set-up.mjs';

installPackages();
await build();
