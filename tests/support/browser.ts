import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import sirv from 'sirv';
import { build, type InlineConfig, mergeConfig } from 'vite';
import { afterAll, onTestFinished } from 'vitest';
import { fromSource } from '../../config/shared.mjs';
import { findBrowser, QUIET_FLAGS } from '../../scripts/find-browser.mjs';

export { WEBGL_FLAGS } from '../../scripts/find-browser.mjs';
export { fingers, manualFrames, simulatedPads } from './browser-devices.ts';

/** No inline script or style, no eval, and nothing from another origin. */
export const STRICT_POLICY = "default-src 'self'; img-src 'self' data: blob:";

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

// Whatever a test file starts here is stopped after its last test.
const cleanUps: (() => unknown)[] = [];
afterAll(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

export async function launch(flags: string[] = []): Promise<Browser> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [...QUIET_FLAGS, ...flags] });
  cleanUps.push(() => browser.close());
  return browser;
}

/** Builds a folder that holds an index.html, against this checkout's source, and returns the built folder. */
export async function buildPage(root: string, { development = false, config = {} as InlineConfig } = {}) {
  const outDir = mkdtempSync(join(tmpdir(), 'tamaya-page-'));
  cleanUps.push(() => rmSync(outDir, { recursive: true }));
  const define = { 'import.meta.env.DEV': String(development) };
  const usual = { ...fromSource, root, define, base: './', configFile: false, logLevel: 'error', build: { outDir } };
  await build(mergeConfig(usual, config));
  return outDir;
}

/** Serves a folder on a free port, under `path` and nowhere else, and returns its URL. */
export async function serve(folder: string, { path = '/', policy = STRICT_POLICY } = {}): Promise<string> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (policy) response.setHeader('Content-Security-Policy', policy);
    if (!request.url!.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url!.slice(path.length - 1);
    files(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  cleanUps.push(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as { port: number }).port}${path}`;
}

let shared: Promise<Browser> | undefined;

/**
 * A blank page with storage of its own, which is closed after the present test. `errors` gathers uncaught exceptions
 * and console errors, policy violations among them, and `requests` gathers every URL asked for.
 */
export async function newPage(options: BrowserContextOptions = {}, browser?: Browser) {
  if (!browser) shared ??= launch();
  const context = await (browser ?? (await shared!)).newContext({ viewport: { width: 800, height: 600 }, ...options });
  onTestFinished(() => context.close());
  const errors: string[] = [];
  const requests: string[] = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('request', (request) => requests.push(request.url()));
  return { page: await context.newPage(), context, errors, requests };
}
