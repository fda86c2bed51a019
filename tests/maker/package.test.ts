import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { root } from '../../config/shared.mjs';
import { build } from '../../scripts/products.mjs';
import { newPage, serve } from '../support/browser.ts';
import { folderWith } from '../support/cli.ts';
import { begin, commandsIn, counterFiles, startServer } from './support.ts';

await build();

/** An install with a cold cache waits on the network. */
const SLOW = { timeout: 400_000 };
const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];
const MODULES = Object.keys(JSON.parse(readFileSync(`${root}package.json`, 'utf8')).exports)
  .filter((subpath) => !subpath.endsWith('.json'))
  .map((subpath) => `tamaya${subpath.slice(1)}`);

/** What `npm test` and Vitest put in the environment would steer the programs under test. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV$|GIT_|npm_config_(local_)?prefix$)/.test(name)),
);

function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8', ...SLOW });
  expect(status, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

const USER_FILES = {
  ...counterFiles({ imports: 'declare global { var shown: unknown }' }),
  'package.json': '{ "private": true, "type": "module" }',
  'index.html': '<link rel="icon" href="data:,"><script type="module" src="./main.ts"></script>',
  'main.ts': "import { mount } from 'tamaya/browser'; import game from './game.ts'; mount(game, document.body);",
  'all.ts': `${MODULES.map((module, index) => `export * as module${index} from '${module}';`).join('\n')}
    import { clamp } from 'tamaya';
    // @ts-expect-error
    clamp('the types are real', 0, 1);`,
  'all.js': `for (const module of ${JSON.stringify(MODULES)}) console.log(Object.keys(await import(module)).length > 0);`,
};

/** Installs the package into an empty project, and uses every part of it there. */
async function installAndUse(source: string): Promise<string> {
  const cwd = folderWith(USER_FILES);
  run(cwd, 'npm', ...INSTALL, source);
  const command = join(cwd, 'node_modules/.bin/tamaya');
  const pattern = 'node_modules/tamaya/examples/patterns/dahlia.xml';
  const uses = {
    run: ['.', '--inputs', 'fire*9', '--record', 'mine.replay'],
    verify: ['mine.replay', '--game', '.'],
    solve: ['bugs', '--record', 'bugs.replay'],
    render: ['bugs.replay', '--out', 'bugs.gif', '--to', '9'],
    check: [pattern, 'node_modules/tamaya/templates/starter/theme.song'],
    trace: [pattern],
    export: ['swarm', '--out', 'swarm.zip'],
    new: ["Hana's 花火"],
  };
  for (const [name, args] of Object.entries(uses)) run(cwd, command, name, ...args);
  const offered = commandsIn(run(cwd, command, '--help'));
  expect(offered.sort()).toEqual([...Object.keys(uses), 'dev', 'play'].sort());

  expect(run(cwd, process.execPath, 'all.js')).toBe('true\n'.repeat(MODULES.length));
  const strictly = ['--noEmit', '--strict', '--allowImportingTsExtensions', '--target', 'es2023'];
  for (const module of ['nodenext', 'preserve']) {
    run(cwd, `${root}node_modules/.bin/tsc`, ...strictly, '--module', module, 'all.ts', 'main.ts');
  }
  run(cwd, join(cwd, 'node_modules/.bin/vite'), 'build');

  const { page, errors } = await newPage();
  await page.goto((await startServer(command, [], cwd)).url);
  await page.getByRole('link').first().waitFor();
  // The site may be built again while it is being served.
  writeFileSync(join(cwd, 'node_modules/tamaya/dist/site/new.txt'), 'new');
  expect(await page.evaluate(async () => (await fetch('new.txt')).text())).toBe('new');
  for (const url of [(await startServer(command, ['dev', '.'], cwd)).url, await serve(join(cwd, 'dist'))]) {
    await page.goto(url);
    await page.waitForFunction('window.shown');
  }
  expect(errors).toEqual([]);
  return cwd;
}

test('installed from npm pack, everything works, and so does a new project that has been moved', SLOW, async () => {
  const packed = folderWith();
  run(root, 'npm', 'pack', '--ignore-scripts', '--pack-destination', packed);
  const user = await installAndUse(join(packed, readdirSync(packed)[0]!));

  const project = join(folderWith(), "Hana's 花火");
  renameSync(join(user, "Hana's 花火"), project);
  for (const folder of [packed, join(user, 'node_modules')]) rmSync(folder, { recursive: true });
  run(project, 'npm', ...INSTALL);
  expect(run(project, 'npm', 'test')).toMatch(/3 passed/);
  for (const script of ['types', 'export', 'zip']) run(project, 'npm', 'run', script);
  expect(readdirSync(join(project, 'dist'))).toEqual(['hana-s.html', 'hana-s.zip']);
  const { page, errors } = await newPage();
  await page.goto((await startServer('npm', ['start', '--'], project)).url);
  await begin(page);
  expect(errors).toEqual([]);
  expect(await page.title()).toBe("HANA'S 花火");
});

test('installed from a git URL, it builds itself, and everything works', SLOW, async () => {
  const repository = folderWith();
  const filter = (path: string) => !['node_modules', 'dist', '.cache', '.git'].includes(basename(path));
  cpSync(root, repository, { recursive: true, filter });
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  const author = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  run(repository, 'git', ...author.flatMap((setting) => ['-c', setting]), 'commit', '--message', 'Copy');
  await installAndUse(`git+${pathToFileURL(repository)}`);
});
