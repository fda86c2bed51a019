import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../config/shared.mjs';
import { build } from '../../scripts/products.mjs';
import { folderWith, tamaya } from '../support/cli.ts';

await build();

const played = (game: string, cwd: string) =>
  tamaya(['run', game, '--inputs', 'right+fire*200', '--json'], { cwd }).json;

test.each(['cavern', 'swarm', 'jumper'])('--from %s plays like the original, under an id of its own', (game) => {
  const cwd = folderWith();
  const [{ id, files }] = tamaya(['new', 'mine', '--from', game, '--json'], { cwd }).json;
  expect(id).toMatch(/^mine-\w{6}$/);
  expect(readFileSync(join(cwd, 'mine/src/game.ts'), 'utf8')).toContain(`id: '${id}',`);
  expect(files.filter((name) => /\.test\.|\.replay$/.test(name))).toEqual(['src/game.test.ts']);
  expect(played('mine', cwd)).toEqual([played(game, cwd)[0]]);
});

test("the folder's name stays text, and no file holds a path of this computer", () => {
  const name = `花火's "big" $& \`$(touch x)\` \${1} <b>`;
  const cwd = folderWith({ [`${name}/notes.txt`]: 'mine' });
  const [{ files }] = tamaya(['new', name, '--json'], { cwd }).json;
  expect(readdirSync(cwd)).toEqual([name]);
  expect(readFileSync(join(cwd, name, 'notes.txt'), 'utf8')).toBe('mine');
  for (const file of files) {
    const text = readFileSync(join(cwd, name, file), 'utf8');
    for (const path of [root, `${tmpdir()}/`]) expect(text).not.toContain(path);
  }
  tamaya(['export', name, '--out', 'game.html'], { cwd });
  const title = `<title>花火'S "BIG" $&#38; \`$(TOUCH X)\` \${1} &#60;B&#62;</title>`;
  expect(readFileSync(join(cwd, 'game.html'), 'utf8').slice(0, 500)).toContain(title);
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
