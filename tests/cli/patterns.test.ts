import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { folderWith, tamaya } from '../support/cli.ts';

const shot = (speed) => `<bulletml>
<action label="top"><fire><speed>${speed}</speed><bullet/></fire></action>
</bulletml>`;

test('trace reports each file, and goes on past bad ones', () => {
  // The comment is the word "tama" in Shift_JIS.
  const declared = `<?xml version="1.0" encoding="Shift_JIS"?><!-- \x92\x65 -->${shot('$rank + $rand * 8')}`;
  const cwd = folderWith({
    'typo.xml': shot('2 +* 3'),
    'zero.xml': shot('1/0'),
    'good.xml': Buffer.from(declared, 'latin1'),
  });
  const files = ['typo.xml', 'zero.xml', 'absent.xml', 'good.xml'];
  const { status, json, stderr } = tamaya(
    ['trace', ...files, '--at', '11, 1', '--rank', '1', '--rand', '.25', '--json'],
    { cwd },
  );
  expect(status).toBe(1);
  expect(json).toMatchObject([
    { file: 'typo.xml', error: 'typo.xml:2:37: Expected a number but found "*".' },
    { file: 'zero.xml', error: 'zero.xml:2:27: The action "top" divides by zero.' },
    { file: 'absent.xml', error: expect.stringContaining('Cannot read') },
    {
      file: 'good.xml',
      ticks: [
        { tick: 1, fired: 1, bullets: [[120, 80]] },
        { tick: 11, fired: 1, bullets: [[120, 110]] },
      ],
    },
  ]);
  expect(stderr.trim().split('\n')).toHaveLength(3);
});

test('trace refuses a rank outside 0 to 1 as wrong usage', () => {
  expect(tamaya(['trace', 'a.xml', '--rank', '2'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('0 to 1'),
  });
});

test('check says what a pattern holds, and finds a fault that only running shows', () => {
  const cwd = folderWith({ 'good.XML': shot(1), 'late.xml': shot('1/0').replace('<fire>', '<wait>500</wait><fire>') });
  expect(tamaya(['check', 'good.XML', 'late.xml', '--json'], { cwd }).json).toMatchObject([
    { ok: true, kind: 'pattern', tops: ['top'], warnings: [] },
    { ok: false, error: expect.stringContaining('divides by zero') },
  ]);
});

test('render draws a pattern at a tick and a rank, and as a GIF', () => {
  const cwd = folderWith({ 'a.xml': shot('$rank * 2') });
  tamaya(['render', 'a.xml', '--out', 'a.png', '--tick', '51', '--rank', '1'], { cwd });
  const { width, data, channels } = decode(readFileSync(`${cwd}/a.png`));
  const redAt = (y) => data[(y * width + 120) * channels];
  expect([redAt(180), redAt(130) < 50]).toEqual([255, true]);
  expect(tamaya(['render', 'a.xml', '--out', 'a.gif', '--to', '20'], { cwd }).status).toBe(0);
  expect(readFileSync(`${cwd}/a.gif`, 'latin1')).toMatch(/^GIF89a/);
});
