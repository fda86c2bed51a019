// What `npm start` and `npm test` need before anything is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { root } from '../config/shared.mjs';

/** Runs a fixed command line in the project's folder, and exits if it fails. */
export function shell(command, env = {}) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs what a folder's lockfile lists, unless every version is there already. */
export function installPackages(folder = '.') {
  const listed = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
  const installed = listed(`${root}${folder}/node_modules/.package-lock.json`);
  const wanted = Object.entries(listed(`${root}${folder}/package-lock.json`));
  // The empty path is the package itself, and optional packages are for other platforms.
  if (wanted.every(([path, { version, optional }]) => !path || optional || installed[path]?.version === version))
    return;
  shell(`npm ci --prefix ${folder} --include=dev --ignore-scripts --no-audit --no-fund`);
}
