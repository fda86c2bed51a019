import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inked, region } from './pens.ts';
import { blankGrid, INKS, readSheet, withFrames } from './sheet.ts';

const TEXT =
  'a: red\n[one]\n; keep\n  a.\n  ..\n\n\n  .a\n; also\n  aa\nticks: 3 9\n\n; next\n[two]\nmirror: odd\n.a\n';

test('any frames, of any size, read back the same and leave the comments and the next sprite alone', () => {
  const side = fc.integer({ min: 1, max: 4 });
  const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const grids = fc
    .tuple(side, side, side)
    .chain(([width, height, count]) => exactly(exactly(exactly(fc.constantFrom('a', '.'), width), height), count));
  fc.assert(
    fc.property(grids, (frames) => {
      const [one, two] = readSheet(TEXT);
      const ticks = frames.map((_, index) => index + 1);
      const written = withFrames(TEXT, 0, one, frames, ticks);
      expect(readSheet(written)).toMatchObject([{ frames, sprite: { ticks } }, { sprite: two.sprite }]);
      expect(written.match(/;.*/g)).toEqual(TEXT.match(/;.*/g));
    }),
  );
});

test('drawing on the right of a mirrored sprite types on its left', () => {
  expect(inked([['.', '.']], 3, [{ x: 2, y: 0 }], 'a', false)).toEqual([['a', '.']]);
});

test('a fill stops at corners, and copes with a large area', () => {
  expect(region([[...'.a'], [...'a.']], { x: 0, y: 0 })).toEqual([{ x: 0, y: 0 }]);
  expect(region(blankGrid(256, 256), { x: 9, y: 9 })).toHaveLength(256 * 256);
});

test('every character that a colour may be given is read as its own', () => {
  const text = `[all]\n${INKS.map((ink, index) => `${ink}: #${index.toString(16).padStart(6, '0')}`).join('\n')}\n${INKS.join('')}`;
  expect(new Set(readSheet(text)[0].sprite.frames[0].pixels).size).toBe(256);
});
