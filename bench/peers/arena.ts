import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Browser, chromium } from 'playwright-core';
import sirv from 'sirv';
import { build } from 'vite';
import { fromSource, root } from '../../config/shared.mjs';
import { findBrowser, QUIET_FLAGS, WEBGL_FLAGS } from '../../scripts/find-browser.mjs';

/** Each engine's name, by its folder in `engines/`. */
export const ENGINES = { tamaya: 'Tamaya', pixi: 'PixiJS', phaser: 'Phaser', littlejs: 'LittleJS' } as const;
export type Engine = keyof typeof ENGINES;
export const ENGINE_IDS = Object.keys(ENGINES) as Engine[];

/** A figure for each engine. */
export type PerEngine<Value = number> = Record<Engine, Value>;

export function byEngine<Value>(valueFor: (engine: Engine) => Value): PerEngine<Value> {
  return Object.fromEntries(ENGINE_IDS.map((engine) => [engine, valueFor(engine)])) as PerEngine<Value>;
}

export const BUILT = `${root}.cache/bench`;

const PAGE =
  '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">' +
  '<body style="margin:0;background:#000"><script type="module" src="main.js"></script>';

/** One browser with no GPU, and every engine's pages ready for it. */
export interface Arena {
  browser: Browser;
  /** The pages are at `ENGINE/barrage/` and `ENGINE/meteors/` under this. */
  url: string;
}

/** Every page gets the same build: minified and pruned as `tamaya export` does it, but with lazy parts kept apart. */
async function buildPage(page: string): Promise<void> {
  await build({
    ...fromSource,
    root,
    define: { 'process.env.NODE_ENV': '"production"' },
    configFile: false,
    logLevel: 'error',
    build: {
      outDir: `${BUILT}/${page}`,
      lib: { entry: `${root}bench/engines/${page}.ts`, formats: ['es'], fileName: () => 'main.js' },
      rolldownOptions: { preserveEntrySignatures: false, output: { minify: true, comments: false } },
    },
  });
  writeFileSync(`${BUILT}/${page}/index.html`, PAGE);
}

export async function inArena<Result>(work: (arena: Arena) => Promise<Result>): Promise<Result> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('No Chromium was found. Install one, or name it in TAMAYA_BROWSER.');
  process.env.NODE_ENV = 'production';
  for (const engine of ENGINE_IDS) for (const game of ['barrage', 'meteors']) await buildPage(`${engine}/${game}`);
  const files = sirv(BUILT);
  const server = createServer((request, response) => {
    // Only an isolated page has a clock finer than a tenth of a millisecond.
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    files(request, response);
  });
  const browser = await chromium.launch({ executablePath, args: [...QUIET_FLAGS, ...WEBGL_FLAGS] });
  try {
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    return await work({ browser, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` });
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}
