import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { NewFiles } from '../files.ts';
import { manifest, packagePath } from '../package.ts';
import { builtInEntry } from './entry.ts';
import { packTamaya, TARBALL } from './pack.ts';

const ENTRY = 'src/game.ts';
const MAX_NAME_LETTERS = 40;

function filesIn(folder: string, prefix = ''): [string, Buffer][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => [prefix + name.replaceAll(sep, '/'), readFileSync(join(folder, name))]);
}

/** A built-in game's source. Its tests and replays belong to the original, and stay behind. */
function sourceOf(id: string): [string, Buffer][] {
  const entry = builtInEntry(id);
  if (basename(entry) !== 'game.ts') return [[ENTRY, readFileSync(entry)]];
  return filesIn(dirname(entry), 'src/').filter(([name]) => !/\.test\.ts$|\.replay$|\/fixtures\//.test(name));
}

/** What npm takes as the name of a package, and any shell as the name of a file. */
function plainName(title: string): string {
  const unaccented = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = unaccented.slice(0, MAX_NAME_LETTERS).match(/[a-z\d]+/g);
  return words?.join('-') ?? 'game';
}

function renamed(source: string, id: string, title: string): string {
  const quoted = `'${JSON.stringify(title).slice(1, -1).replaceAll("'", "\\'")}'`;
  return source.replace(/^ {2}id: '.*',\r?\n( {2}title: .*\r?\n)?/m, () => `  id: '${id}',\n  title: ${quoted},\n`);
}

function packageFile(name: string): string {
  const { typescript, vitest } = manifest.devDependencies;
  const scripts = {
    start: `tamaya dev ${ENTRY}`,
    test: 'vitest run',
    types: 'tsc',
    export: `tamaya export ${ENTRY} --out dist/${name}.html`,
    zip: `tamaya export ${ENTRY} --out dist/${name}.zip`,
    tamaya: 'tamaya',
  };
  const dependencies = { tamaya: `file:vendor/${TARBALL}` };
  const fields = { private: true, type: 'module', scripts, dependencies, devDependencies: { typescript, vitest } };
  // npm refuses a package that depends on its own name.
  return `${JSON.stringify({ name: `${name}-game`, ...fields }, null, 2)}\n`;
}

/** The files of a project that is named after its folder: the starter, or a copy of the built-in game `from`. */
export function newProject(folder: string, from?: string): { id: string; files: NewFiles } {
  const title = basename(resolve(folder)).normalize();
  const name = plainName(title);
  // Games on a site such as itch.io share one store of saves, and many will be called "my-game".
  const id = `${name}-${randomBytes(3).toString('hex')}`;
  const game = from ? sourceOf(from) : filesIn(packagePath('templates/starter'), 'src/');
  // Packing is the likeliest step to fail, so it goes first.
  const files: NewFiles = new Map([[`vendor/${TARBALL}`, packTamaya]]);
  for (const [path, data] of [...filesIn(packagePath('templates/project')), ...game]) files.set(path, data);
  files.set(ENTRY, renamed(String(files.get(ENTRY)), id, title.replace(/[-_]+/g, ' ').toUpperCase()));
  files.set('package.json', packageFile(name));
  // npm leaves a file of this name out of a package, so it cannot be among the templates.
  files.set('.gitignore', 'node_modules\ndist\n');
  return { id, files };
}
