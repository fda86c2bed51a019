import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexFrame } from './gif-palette.ts';

const opaque = (rgb) => rgb | 0xff000000;
const channels = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

test('a frame laid over the one before gives its exact colours', () => {
  const pixel = fc.constantFrom(0, 1, 0x010000, 0xffffff).map(opaque);
  fc.assert(
    fc.property(fc.array(fc.tuple(pixel, pixel)), (pairs) => {
      const [before, now] = [0, 1].map((which) => Int32Array.from(pairs, (pair) => pair[which]));
      const { indices, palette } = indexFrame(now, before);
      const shown = [...indices].map((index, at) => (index === 0 ? channels(before[at]) : palette[index]));
      expect(shown).toEqual([...now].map(channels));
    }),
  );
});

test('too many colours become near ones', () => {
  const pixels = Int32Array.from({ length: 1024 }, (_, at) => opaque(((at & 31) << 3) | ((at >> 5) << 11)));
  const { indices, palette } = indexFrame(pixels);
  const errors = [...pixels].flatMap((pixel, at) =>
    channels(pixel).map((c, i) => Math.abs(c - palette[indices[at]][i])),
  );
  expect(palette.length).toBeLessThanOrEqual(256);
  expect(indices).not.toContain(0);
  expect(Math.max(...errors)).toBeLessThanOrEqual(16);
});
