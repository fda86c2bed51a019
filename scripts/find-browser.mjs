import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** Keeps Chromium off the network, but for the pages that it is given. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
];

/** Gives pages WebGL2 on a machine with no GPU. */
export const WEBGL_FLAGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** The full path of the first of these programs that is on PATH. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The Chromium that tests and benchmarks use, if there is one. */
export function findBrowser() {
  const named = process.env.TAMAYA_BROWSER || process.env.CHROME_PATH || process.env.CHROME_BIN;
  if (named) return onPath(named) ?? named;
  return onPath(...NAMES) ?? [chromium.executablePath()].find(existsSync);
}
