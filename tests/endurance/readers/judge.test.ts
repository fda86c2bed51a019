import { FileError } from 'tamaya';
import { expect, test } from 'vitest';
import { expectClearRefusal } from './judge.ts';

const judge = (error) => () => expectClearRefusal(error, Buffer.from('one\ntwo'), 'a');
const at = (line, reason) => new FileError({ file: 'a', line }, reason);

test('a refusal with a place and a reason passes', () => {
  expect(judge(at(2, 'Write "three".'))).not.toThrow();
});

test.each([
  ['a crash', new TypeError('x is not iterable'), 'not iterable'],
  ['a missing value', at(1, 'Unknown cell undefined.'), 'says "undefined"'],
  ['a stack trace', at(1, 'Failed\n  at read'), 'not one short line'],
  ['a line past the end', at(3, 'Wrong.'), 'outside the file'],
])('%s is a fault', (_, error, fault) => {
  expect(judge(error)).toThrow(fault);
});
