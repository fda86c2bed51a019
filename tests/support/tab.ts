import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';

export const PATIENCE = { timeout: 30_000, interval: 20 };

/** A visitor whose previews start paused, and whose every request reaches the test's server. */
export const CALM_VISITOR = { serviceWorkers: 'block', reducedMotion: 'reduce', locale: 'en-GB' } as const;

/** What tests do on any page of the site. */
export function tabActions(page: Page) {
  return {
    button: (name) => page.getByRole('button', { name, exact: typeof name === 'string' }),
    /** Gives a file to the page's picker. */
    choose: (name, content) =>
      page.setInputFiles('input[type=file]', { name, mimeType: 'text/plain', buffer: Buffer.from(content) }),
    /** The file that the page hands over after `press`. */
    async saveFrom(press) {
      const [download] = await Promise.all([page.waitForEvent('download', { timeout: 90_000 }), press()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
  };
}
