import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { BLUE, GREEN, pngOf, RED, TILES } from '../fixtures/maps.ts';
import { readPng } from '../index.ts';

const KINDS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const PASS_OF = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];
const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
const chunk = (type, body) => Buffer.concat([word(body.length), Buffer.from(type), Buffer.from(body), word(0)]);
const range = (length) => [...Array(length).keys()];

function file({ width, height, depth, type, interlaced }, packed, ...extras) {
  const header = chunk('IHDR', [...word(width), ...word(height), depth, type, 0, 0, Number(interlaced)]);
  const halves = [packed.subarray(0, 3), packed.subarray(3)].map((half) => chunk('IDAT', half));
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), header, ...extras, ...halves, chunk('IEND', [])]);
}

function packBits(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
}

function filtered(lines, step, firstFilter) {
  return lines.flatMap((line, y) => {
    const filter = (firstFilter + y) % 5;
    const guess = (at) => {
      const [a = 0, b = 0, c = 0] = [line[at - step], lines[y - 1]?.[at], lines[y - 1]?.[at - step]];
      const [nearest] = [a, b, c].sort((p, q) => Math.abs(a + b - c - p) - Math.abs(a + b - c - q));
      return [0, a, b, (a + b) >> 1, nearest][filter];
    };
    return [filter, ...line.map((byte, at) => byte - guess(at))];
  });
}

const kinds = Object.entries(KINDS).flatMap(([type, depths]) => depths.map((depth) => [Number(type), depth]));
test.each(kinds)('colour type %i at %i bits decodes with every filter, interlaced or not', (type, depth) => {
  const [channels, most, side] = [CHANNELS[type], 2 ** depth - 1, fc.integer({ min: 1, max: 11 })];
  const noise = fc.array(fc.nat(most), { minLength: 31, maxLength: 31 });
  const check = (width, height, interlaced, hasKey, filter, values) => {
    const samplesAt = (x, y) => range(channels).map((channel) => values[((y * width + x) * channels + channel) % 31]);
    const data = (interlaced ? range(7) : [0]).flatMap((pass) => {
      const rows = range(height).map((y) =>
        range(width).flatMap((x) => (!interlaced || PASS_OF[y % 8][x % 8] === `${pass + 1}` ? samplesAt(x, y) : [])),
      );
      const lines = rows.filter((row) => row.length).map((row) => packBits(row, depth));
      return filtered(lines, Math.ceil((depth * channels) / 8), filter);
    });
    const key = samplesAt(0, 0);
    const extras =
      type === 3
        ? [
            chunk(
              'PLTE',
              range(most + 1).flatMap((index) => [index, 7, 255 - index]),
            ),
          ]
        : [];
    if (hasKey && channels % 2) extras.push(chunk('tRNS', type === 3 ? [40] : packBits(key, 16)));
    const expected = range(width * height).flatMap((at) => {
      const samples = samplesAt(at % width, Math.floor(at / width));
      if (type === 3) return [samples[0], 7, 255 - samples[0], hasKey && samples[0] === 0 ? 40 : 255];
      const bytes = samples.map((sample) => Math.round((sample / most) * 255));
      const alpha = channels % 2 ? (hasKey && `${samples}` === `${key}` ? 0 : 255) : bytes.at(-1);
      return [...(channels < 3 ? [bytes[0], bytes[0], bytes[0]] : bytes.slice(0, 3)), alpha];
    });
    const png = file({ width, height, depth, type, interlaced }, zlibSync(Uint8Array.from(data)), ...extras);
    expect([...new Uint8Array(readPng({ png }, 'png').frames[0].pixels.buffer)]).toEqual(expected);
  };
  fc.assert(fc.property(side, side, fc.boolean(), fc.boolean(), fc.nat(4), noise, check), { numRuns: 25 });
});

test('a damaged, oversized or foreign image is refused by name', () => {
  const read = (bytes) => () => readPng({ 'a.png': bytes }, 'a.png');
  const tiny = { width: 1, height: 1, depth: 8, type: 0, interlaced: false };
  const altered = zlibSync(Uint8Array.of(0, 9), { level: 0 });
  altered[altered.length - 5] = 8;
  expect(read(file(tiny, altered))).toThrow('a.png: This PNG image is damaged');
  expect(read(TILES.subarray(0, 60))).toThrow('damaged or cut short');
  expect(read(file(tiny, zlibSync(new Uint8Array(1e6))))).toThrow('damaged');
  expect(read(file({ ...tiny, width: 60_000, height: 60_000 }, altered))).toThrow('60000×60000. The limit is');
  expect(read(Buffer.from('GIF89a'))).toThrow('export it as PNG');
  expect(read('/assets/a.png')).toThrow('?url&inline');
  expect(() => readPng({ 'a.png': TILES }, 'b.png')).toThrow('b.png: There is no such file. The files are: a.png');
});

test('a sheet is cut along its rows, past margins and spacing, without the blank frames at its end', () => {
  const colours = [RED, GREEN, BLUE, 0];
  const sheet = pngOf(7, 7, (x, y) => (x % 3 && y % 3 ? colours[(x > 3) + 2 * (y > 3)] : -1));
  const files = { './art/Ship.PNG': `data:image/png;base64,${Buffer.from(sheet).toString('base64')}` };
  const cut = (layout) => readPng(files, 'art/ship.png', { width: 2, height: 2, margin: 1, spacing: 1, ...layout });
  expect(cut().frames.map(({ pixels }) => [...new Set(pixels)])).toEqual([[RED], [GREEN], [BLUE]]);
  expect(cut({ frames: [2, 3], ticks: [4, 9] })).toMatchObject({
    ticks: [4, 9],
    frames: [{ pixels: { 0: BLUE } }, {}],
  });
  expect(() => cut({ frames: [4] })).toThrow('List frames from 0 to 3');
  expect(() => cut({ width: 8 })).toThrow('holds 0 frames of 8×2');
  expect(() => cut({ ticks: [1] })).toThrow('There are 3 frames');
});
