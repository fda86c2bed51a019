import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from 'playwright-core';
import sirv from 'sirv';
import { root } from '../config/shared.mjs';
import { findBrowser, QUIET_FLAGS } from '../scripts/find-browser.mjs';
import { build } from '../scripts/products.mjs';

/** The built arcade, and a browser to visit it with. */
export interface Site {
  url: string;
  /** A first-time visitor, with nothing cached or saved. */
  newVisitor(reducedMotion: 'reduce' | 'no-preference'): Promise<Page>;
}

/** Builds the arcade and serves it gzipped, as a static host would. */
export async function atSite<Result>(work: (site: Site) => Promise<Result>): Promise<Result> {
  await build(['site']);
  const folder = mkdtempSync(join(tmpdir(), 'tamaya-site-'));
  cpSync(`${root}dist/site`, folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = join(folder, name);
    if (/\.(html|js|css|svg)$/.test(name)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  }
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
  const server = createServer(sirv(folder, { gzip: true })).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    return await work({
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
      newVisitor: (reducedMotion) =>
        browser.newPage({
          viewport: { width: 1280, height: 800 },
          serviceWorkers: 'block',
          locale: 'en',
          reducedMotion,
        }),
    });
  } finally {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  }
}
