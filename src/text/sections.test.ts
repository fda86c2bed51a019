import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSections } from './sections.ts';

const CLEAN = "key: 1,2.5 -3\n[Part]\n./\\--8'\n";

function read(text) {
  const { header, sections } = readSections({ name: 'a', text });
  return [header, ...sections].map(({ title, fields, rows }) => [
    title.text,
    ...fields.map(({ key, value }) => `${key.text}=${value.text}`),
    ...rows.map((row) => row.text),
  ]);
}

test.each([
  ['Notepad', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['no final newline', CLEAN.trimEnd()],
  ['a closing Ctrl-Z', `${CLEAN}\x1a`],
  ['tabs and trailing spaces', CLEAN.replace(': ', ':\t').replaceAll('\n', ' \t\n')],
  ['Japanese input', 'ｋｅｙ：　１、２。５　ー３\n「Ｐａｒｔ」\n。・￥ーー８’\n'],
  ['smart punctuation', CLEAN.replace('--', '—').replace("'", '’').replace('-3', '−3')],
  ['pasting from a page', CLEAN.replace('key', 'key\u200b').replace(' -', '\u00a0-').replace('[', '\ufeff[')],
  ['a comment in Shift_JIS', `; \uFFFDe\uFFFDX\n${CLEAN}`],
])('%s makes no difference', (_, text) => {
  expect(read(text)).toEqual([
    ['', 'key=1,2.5 -3'],
    ['Part', "./\\--8'"],
  ]);
});

test('Japanese words keep their own punctuation', () => {
  expect(read('name: ステージ１・丘。\n「ボス・ルーム」')).toEqual([['', 'name=ステージ1・丘。'], ['ボス・ルーム']]);
});

test.each([
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'), 'a:1:1: This is not UTF-8'],
  ['Windows-1252', Buffer.from('\nname: Caf\xe9', 'latin1'), 'a:2:10: This is not UTF-8'],
  ['Shift_JIS', Buffer.from('5b8b755d', 'hex'), 'a:1:2: This is not UTF-8'],
  ['rich text', Buffer.from(`{\\rtf1\\ansi ${CLEAN}}`), 'a:1:1: This is rich text'],
])('%s is named as the cause', (_, bytes, message) => {
  expect(() => read(new TextDecoder().decode(bytes))).toThrow(message);
});

test('text that was read once reads the same again', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'aあー。「」’—Ａ \u200b') }), (name) => {
      const [[, once]] = read(`name: ${name}`);
      expect(read(once.replace('=', ':'))).toEqual([['', once]]);
    }),
  );
});
