import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from './json.ts';

const read = (text) => readJson({ files: {}, name: 'a.json', contents: text }, text);

test.each([
  ['{\n "a": [1, 2,]\n}', '2:13'],
  ['{\n "a": 1\n "b": 2\n}', '3:2'],
  ["{ 'a': 1 }", '1:3'],
  ['{"a": "C:\\art"}', '1:7'],
  ['{"a": {}} }', '1:11'],
  ['{"a": [', '1:8'],
  ['', '1:1'],
])('the syntax error in %j is at %s', (text, place) => {
  expect(() => read(text)).toThrow(`a.json:${place}: This is not valid JSON`);
});

test('a value is found by its path after any other JSON', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (before) => {
      const text = JSON.stringify({ before, list: [before, { sought: 'here' }] }, null, 1);
      const { line, column } = read(text).place('list', 1, 'sought');
      expect(text.split('\n')[line - 1].slice(column - 1)).toBe('"here"');
    }),
  );
});
