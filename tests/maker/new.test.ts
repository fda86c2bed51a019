import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../config/shared.mjs';
import { CATALOGUE } from '../../games/catalogue.ts';
import { build } from '../../scripts/products.mjs';
import { folderWith, tamaya } from '../support/cli.ts';

await build();

const played = (game: string, cwd: string) =>
  tamaya(['run', game, '--inputs', 'right+fire*200', '--json'], { cwd }).json;

test.each([
  ['swarm', `花火's "big" $& \`$(touch x)\` \${1} <b> [2]`, /^s-big-touch-[a-z\d-]+$/],
  ['jumper', 'ゲーム', /^game-\w{6}$/],
])('--from %s plays like the original, in the folder %s', (game, name, idPattern) => {
  const cwd = folderWith({ [`${name}/notes.txt`]: 'mine' });
  const [{ id, files }] = tamaya(['new', name, '--from', game, '--json'], { cwd }).json;
  expect(id).toMatch(idPattern);
  expect(readdirSync(cwd)).toEqual([name]);
  expect(readFileSync(join(cwd, name, 'notes.txt'), 'utf8')).toBe('mine');
  expect(files.filter((file) => /\.test\.|\.replay$/.test(file))).toEqual(['src/game.test.ts']);
  const leaks = (text: string) => text.includes(root) || text.includes(`${tmpdir()}/`);
  expect(files.filter((file) => leaks(readFileSync(join(cwd, name, file), 'utf8')))).toEqual([]);
  expect(played(name, cwd)).toEqual([played(game, cwd)[0]]);

  expect(tamaya(['export', name, '--out', 'game.html', '--json'], { cwd }).json).toMatchObject([{ game: id }]);
  const [, title] = /<title>(.*)<\/title>/.exec(readFileSync(join(cwd, 'game.html'), 'utf8'))!;
  expect(title!.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(name.toUpperCase());
});

test('if anything is in the way, nothing is written', () => {
  const cwd = folderWith({ 'taken/src/rules.ts': 'mine', 'blocked/src': 'mine', 'linked/notes.txt': '' });
  symlinkSync('../elsewhere', join(cwd, 'linked/README.md'));
  for (const folder of ['taken', 'blocked', 'linked']) {
    const before = readdirSync(join(cwd, folder), { recursive: true });
    expect(tamaya(['new', folder], { cwd })).toMatchObject({ status: 1, stderr: expect.stringContaining(folder) });
    expect(readdirSync(join(cwd, folder), { recursive: true })).toEqual(before);
  }
  expect(readFileSync(join(cwd, 'taken/src/rules.ts'), 'utf8')).toBe('mine');
  expect(existsSync(join(cwd, 'elsewhere'))).toBe(false);
});

test('the starter can be won at human speed, and is lost by a player who does nothing', () => {
  const [won] = tamaya(['solve', 'templates/starter', '--human', '--json']).json;
  expect(won).toMatchObject({ solved: true, outcome: 'won' });
  const [lost] = tamaya(['run', 'templates/starter', '--inputs', 'idle*9000', '--json']).json;
  expect(lost).toMatchObject({ outcome: 'lost', lives: 0 });
});

test("a project's tests pass for every game that can be copied", () => {
  const tests = readFileSync(`${root}templates/project/src/game.test.ts`, 'utf8');
  const files = [...CATALOGUE.keys()].map((id) => {
    const game = `import { CATALOGUE } from ${JSON.stringify(`${root}games/catalogue.ts`)};
      const game = await CATALOGUE.get('${id}')();`;
    return [`${id}.test.ts`, tests.replace("import game from './game.ts';", () => game)];
  });
  const config = `export { fromSource as default } from ${JSON.stringify(`${root}config/shared.mjs`)};`;
  const cwd = folderWith({ ...Object.fromEntries(files), 'vitest.config.mjs': config });
  const flags = ['run', '--no-isolate', '--no-file-parallelism', '--no-color'];
  const { stdout, stderr } = spawnSync(`${root}node_modules/.bin/vitest`, flags, { cwd, encoding: 'utf8' });
  expect(stdout, stderr).toContain(`Tests  ${CATALOGUE.size * 3} passed`);
});
