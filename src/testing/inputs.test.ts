import { expect, test } from 'vitest';
import { input } from '../sim/input.ts';
import { parseInputs } from './inputs.ts';

const expected = [input(['right']), input(['right']), input(['up', 'fire']), 0];

test.each(['right*2 up+fire idle', ' Right * 2,\r\n UP + fire*1  idle ', 'ｒｉｇｈｔ＊２　ｕｐ＋ｆｉｒｅ　ｉｄｌｅ'])(
  'reads %j',
  (script) => expect(parseInputs(script)).toEqual(expected),
);

test.each([
  ['rihgt*3', 'Unknown input "rihgt"'],
  ['right*-3', 'whole number'],
  ['idle*99999999999', 'limit'],
])('refuses %j', (script, message) => expect(() => parseInputs(script)).toThrow(message));
