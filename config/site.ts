import { defineConfig } from 'vite';
import { fromSource, root } from './shared.mjs';

export default defineConfig({
  ...fromSource,
  root: `${root}apps/arcade`,
  base: './',
  server: { host: '127.0.0.1' },
  build: { outDir: `${root}dist/site`, emptyOutDir: true },
});
