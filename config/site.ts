import { defineConfig, type Plugin } from 'vite';
import { offline, output } from './offline.ts';
import { fromSource, root } from './shared.mjs';

const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** The policy travels in the page, so it holds on any host. The development server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }],
};

/** Left alone, the code that the pages share becomes thirty tiny files, each a request for a phone to wait on. */
const COMMON = {
  name: 'common',
  test: /[\\/](apps[\\/]arcade|src[\\/](sim|text|gfx|game|browser|replay))[\\/]/,
  minShareCount: 2,
};

export default defineConfig({
  ...fromSource,
  root: `${root}apps/arcade`,
  base: './',
  server: { host: '127.0.0.1' },
  plugins: [contentSecurityPolicy, offline()],
  worker: { format: 'es', rolldownOptions: { output } },
  build: {
    outDir: `${root}dist/site`,
    emptyOutDir: true,
    // The policy would refuse to fetch a file that had been inlined as a data URL.
    assetsInlineLimit: 0,
    // In KB. Swarm's art is text, which packs to a ninth of this.
    chunkSizeWarningLimit: 2500,
    rolldownOptions: { output: { ...output, codeSplitting: { groups: [COMMON] } } },
  },
});
