import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Vite settings under which `tamaya` and its subpaths mean this checkout's source, so nothing needs a build first. */
export const fromSource = {
  cacheDir: `${root}.cache/vite`,
  resolve: {
    alias: [
      { find: /^tamaya$/, replacement: `${root}src/index.ts` },
      { find: /^tamaya\/(\w+)$/, replacement: `${root}src/$1/index.ts` },
    ],
  },
};
