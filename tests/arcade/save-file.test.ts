import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSave } from '../../apps/arcade/saves/save-file.ts';
import { recording, saveText } from './runs.ts';

const RECORDING = recording({ ticks: 300, id: 'one', date: 1 });
const TEXT = saveText([RECORDING], { settings: { dim: 0.5 }, profile: { name: '花子' } });
const read = (text) => readSave({ name: 'save.json', text });

test('any name comes back as it was written', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 32 }), (name) => {
      const named = { ...RECORDING, run: { ...RECORDING.run, name } };
      expect(read(saveText([named])).recordings).toEqual([named]);
    }),
    { numRuns: 30 },
  );
});

test.each([
  [' \n', 'save.json: The file is empty.'],
  ['[1, 2]', 'save.json: This is not a Tamaya save.'],
  [TEXT.slice(0, 400), /^save\.json(:2:\d+)?: This save is cut short/],
  [TEXT.replace('"version":1', '"version":2'), /version 2, from a newer Tamaya/],
  [TEXT.replace('"dim":0.5', '"dim":7'), /damaged at settings/],
  [TEXT.replace('"date":1', '"date":1e99'), /damaged at runs\.0\.date/],
  [Buffer.from(TEXT, 'utf16le').toString(), /UTF-16/],
])('bad save %# is explained', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
