import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.mjs';

/** Installs Chromium unless there is one, or exits and says what to install. */
export function installBrowser() {
  if (!findBrowser()) {
    const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
    const command = isDebianRoot
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium'
      : 'npm exec --no -- playwright-core install chromium';
    spawnSync(command, { shell: true, stdio: 'inherit' });
  }
  const browser = findBrowser();
  if (browser && existsSync(browser)) return;
  console.error(
    `${browser ? `There is no browser at ${browser}.` : 'No browser was found.'} Install Chromium or Google Chrome ` +
      '(on Debian: "sudo apt-get install chromium"), and put it on PATH or set TAMAYA_BROWSER to its path.',
  );
  process.exit(1);
}
