import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportsOf } from '../../scripts/api/declarations.ts';
import { API_PAGE, apiPage, publicModules } from '../../scripts/api/page.ts';
import { build } from '../../scripts/products.mjs';
import { folderWith } from '../support/cli.ts';

await build(['types']);
const modules = publicModules();

test.each([...modules])('every export of %s is listed, and has a doc comment', async (module, declarations) => {
  const names = declarations.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(Object.keys(await import(module))));
  expect(declarations.filter(({ comment }) => !comment).map(({ name }) => name)).toEqual([]);
});

test('the reference is up to date (npm run api rewrites it)', () => {
  expect(readFileSync(API_PAGE, 'utf8').split(/\r?\n/)).toEqual(apiPage(modules).split('\n'));
});

test('an export with no doc comment of its own is noticed, however it is exported', () => {
  const folder = folderWith({
    'index.d.ts': "export * from './a.ts';\nexport { type Old as Renamed } from './b.ts';\n",
    'a.d.ts': '/** Said. */\nexport declare const said = 1;\nexport declare function unsaid(): void;\n',
    'b.d.ts': '// Not a doc comment.\nexport type Old = 1;\nexport type Hidden = 2;\n',
  });
  const comments = exportsOf(join(folder, 'index.d.ts')).map(({ name, comment }) => [name, comment]);
  expect(Object.fromEntries(comments)).toEqual({ said: 'Said.', unsaid: '', Renamed: '' });
});
