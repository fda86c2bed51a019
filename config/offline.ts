import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

interface Entry {
  url: string;
  size: number;
  revision: string | null;
}

const WORKSHOP_MODULE = /apps\/workshop\/|node_modules\/(@?codemirror|@lezer)/;
/** How many of the workshop's files to keep: several builds' worth. */
const WORKSHOP_FILES_KEPT = 120;

const folderFor = (sources: readonly string[]): string =>
  sources.some((path) => WORKSHOP_MODULE.test(path)) ? 'workshop' : 'assets';

/** A game's own code and content are named so, to tell them from the arcade's when it is weighed. */
function scriptName({ moduleIds }: Rolldown.PreRenderedChunk): string {
  const isGame = moduleIds.some((path) => /games\/(cavern|swarm|lessons)\/.*\.ts$/.test(path));
  return `${folderFor(moduleIds)}/${isGame ? 'game' : '[name]'}-[hash].js`;
}

/** Puts the workshop's own files in a folder of that name, so that the service worker can tell them apart. */
export const output: Rolldown.OutputOptions = {
  entryFileNames: scriptName,
  chunkFileNames: scriptName,
  assetFileNames: ({ originalFileNames }) =>
    `${originalFileNames.some((path) => /(^|\/)workshop\//.test(path)) ? 'workshop' : 'assets'}/[name]-[hash][extname]`,
};

/** The files that the page leads to without passing through the workshop, whose workers have chunks of their own. */
function outsideWorkshop(folder: string, entries: Entry[]): Entry[] {
  const reached = new Set(entries.filter(({ url }) => !url.includes('/')));
  for (const { url } of reached) {
    const text = readFileSync(join(folder, url), 'utf8');
    for (const entry of entries)
      if (entry.url.startsWith('assets/') && text.includes(basename(entry.url))) reached.add(entry);
  }
  return [...reached];
}

/** What to precache. The other files are named in `workshop.json`, for the page to fetch when it wants them. */
function precacheList(folder: string, entries: Entry[]): Entry[] {
  // The plugin runs after a failed build too, where an error from here would hide the real one.
  if (entries.length === 0) return entries;
  const arcade = outsideWorkshop(folder, entries);
  const list = JSON.stringify(entries.filter((entry) => !arcade.includes(entry)).map(({ url }) => url));
  writeFileSync(join(folder, 'workshop.json'), list);
  return [
    ...arcade,
    { url: 'workshop.json', size: list.length, revision: createHash('md5').update(list).digest('hex') },
  ];
}

/** The manifest and the service worker. The arcade is cached at once, and the workshop when it is visited. */
export function offline(): Plugin[] {
  let folder = '';
  const findFolder: Plugin = {
    name: 'find-built-folder',
    configResolved({ build }) {
      folder = build.outDir;
    },
  };
  const pwa = VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Tamaya',
      short_name: 'Tamaya',
      description: "An arcade of shoot-'em-ups",
      theme_color: '#0b0a24',
      background_color: '#0b0a24',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    includeManifestIcons: false,
    workbox: {
      globPatterns: ['{index.html,icon.*}', '{assets,workshop}/*'],
      manifestTransforms: [(entries) => ({ manifest: precacheList(folder, entries) })],
      // Every page is a hash of the one address, and other sites may live in folders below it.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        {
          urlPattern: /\/(workshop|assets)\/[^/]+-[\w-]{8}\.\w+$/,
          handler: 'CacheFirst',
          options: { cacheName: 'tamaya-workshop', expiration: { maxEntries: WORKSHOP_FILES_KEPT } },
        },
      ],
    },
  });
  return [findFolder, ...pwa];
}
