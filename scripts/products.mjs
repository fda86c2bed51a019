import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { library } from '../config/library.mjs';
import { root } from '../config/shared.mjs';

const SOURCES = ['apps', 'config', 'examples', 'games', 'src'];

async function viteBuild(config) {
  const { NODE_ENV } = process.env;
  // Under Vitest this says "test", which would build the development checks into the site.
  process.env.NODE_ENV = 'production';
  await (await import('vite')).build(config);
  if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  else process.env.NODE_ENV = NODE_ENV;
}

const PRODUCTS = {
  lib: () => viteBuild(library),
  site: () => viteBuild({ configFile: `${root}config/site.ts`, logLevel: 'warn' }),
  types: () => execSync('npm exec --no -- tsc -p config/tsconfig.declarations.json', { cwd: root, stdio: 'inherit' }),
};

function fingerprint() {
  const hash = createHash('sha1').update(readFileSync(`${root}package.json`));
  for (const folder of SOURCES.filter((name) => existsSync(root + name))) {
    for (const file of readdirSync(root + folder, { recursive: true }).filter((name) => !name.includes('.test.'))) {
      const stats = statSync(`${root}${folder}/${file}`);
      if (stats.isFile()) hash.update(`${file} ${stats.size} ${stats.mtimeMs}`);
    }
  }
  return hash.digest('hex');
}

/** Whether this process now holds the lock. One whose holder has died is cleared for the next try. */
function tryToLock(lock) {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
  }
  try {
    process.kill(Number(readFileSync(lock, 'utf8')), 0);
  } catch (error) {
    if (error.code !== 'ENOENT') rmSync(lock, { force: true });
  }
  return false;
}

/** Builds each named folder of `dist`, unless no source has changed since it was built. */
export async function build(names = Object.keys(PRODUCTS)) {
  const present = fingerprint();
  mkdirSync(`${root}.cache/built`, { recursive: true });
  for (const name of names) {
    const [stamp, folder] = [`${root}.cache/built/${name}`, `${root}dist/${name}`];
    // Test files run side by side, and one must not empty a folder that another is building.
    while (!tryToLock(`${stamp}.lock`)) await setTimeout(100);
    try {
      if (existsSync(folder) && existsSync(stamp) && readFileSync(stamp, 'utf8') === present) continue;
      for (const stale of [stamp, folder]) rmSync(stale, { recursive: true, force: true });
      await PRODUCTS[name]();
      writeFileSync(stamp, present);
    } finally {
      rmSync(`${stamp}.lock`);
    }
  }
}
