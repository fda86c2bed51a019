import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { root } from '../../config/shared.mjs';
import { build } from '../../scripts/products.mjs';

await build(['lib']);

export const COMMAND = `${root}dist/lib/src/cli/main.js`;

/** Runs the built command. `json` holds the lines of its standard output, parsed. */
export function tamaya(args, { cwd = root, nodeFlags = [] } = {}) {
  const options = { cwd, encoding: 'utf8', maxBuffer: 1e9, timeout: 110_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, COMMAND, ...args], options);
  const lines = args.includes('--json') ? stdout.split('\n').filter(Boolean) : [];
  return { status, stdout, stderr, json: lines.map((line) => JSON.parse(line)) };
}

/** A temporary folder that holds these files, and goes when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tamaya-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}
