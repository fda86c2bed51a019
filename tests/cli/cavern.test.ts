import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import sample from '../../games/cavern/fixtures/first-flight.cavern?raw';
import { folderWith, tamaya } from '../support/cli.ts';

test('a stage file can be checked and pictured', () => {
  const cwd = folderWith({ 'first.cavern': sample, 'bad.cavern': sample.replace('?', '!') });
  const { status, json, stderr } = tamaya(['check', 'first.cavern', 'bad.cavern', '--json'], { cwd });
  const hills = { title: 'Hills', length: 320, rockets: 1, tanks: 1, mysteries: 1, bases: 1 };
  expect(json).toMatchObject([{ ok: true, name: 'First flight', sections: [hills] }, { ok: false }]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^bad\.cavern:8:29: Unknown cell "!".*\n$/)]);

  tamaya(['render', 'first.cavern', '--out', 'first.png', '--scale', '1'], { cwd });
  expect(decode(readFileSync(join(cwd, 'first.png')))).toMatchObject({ width: 320, height: 224 });
});
