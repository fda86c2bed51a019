// What `npm start` and `npm test` need before anything is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { root } from '../config/shared.mjs';

/** Runs a fixed command line in the project's folder, and exits if it fails. */
export function shell(command, env = {}) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
  if (status !== 0) process.exit(status ?? 1);
}

export function installPackages(folder = '.') {
  const installed = `${root}${folder}/node_modules/.package-lock.json`;
  const wanted = `${root}${folder}/package-lock.json`;
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(wanted).mtimeMs) return;
  shell(`npm ci --prefix ${folder} --include=dev --ignore-scripts --no-audit --no-fund`);
}
