import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { manifest, packagePath } from '../package.ts';

export const TARBALL = `tamaya-${manifest.version}.tgz`;

/** This very Tamaya as a tarball. It is packed from a copy without scripts, or npm would try to build it again. */
export function packTamaya(): Uint8Array {
  const copy = mkdtempSync(join(tmpdir(), 'tamaya-'));
  try {
    const shipped = ['LICENSE', 'README.md', ...manifest.files.filter((name) => !name.startsWith('!'))];
    for (const name of shipped) cpSync(packagePath(name), join(copy, name), { recursive: true });
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: undefined }, null, 2));
    execSync('npm pack --pack-destination=. --loglevel=error --no-update-notifier', { cwd: copy, stdio: 'pipe' });
    return readFileSync(join(copy, TARBALL));
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
