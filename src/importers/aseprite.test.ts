import { expect, test } from 'vitest';
import { BLUE, GREEN, pngOf, RED, TILES } from './fixtures/maps.ts';
import { readAseprite } from './index.ts';

const FRAMES = [0, 1, 2].map((at) => ({ frame: { x: 8 * at, y: 0, w: 8, h: 8 }, duration: 50 * (at + 1) }));
const read = (json, image = TILES) =>
  readAseprite({ 'art/bee.json': JSON.stringify(json, null, 1), 'art/bee.png': image }, 'art/bee.json');
const coloursOf = ({ frames }) => frames.map(({ pixels }) => pixels[0]);

test('hash and array exports give the same sprite, timed in ticks', () => {
  const { bee } = read({ frames: FRAMES });
  expect([coloursOf(bee), bee.ticks]).toEqual([
    [RED, GREEN, BLUE],
    [3, 6, 9],
  ]);
  expect(read({ frames: Object.fromEntries(FRAMES.map((frame, at) => [`bee ${9 + at}.ase`, frame])) })).toEqual({
    bee,
  });
});

test('frames keep their order when a tool has sorted their names', () => {
  const sorted = { 'bee 10.ase': FRAMES[1], 'bee 11.ase': FRAMES[2], 'bee 9.ase': FRAMES[0] };
  expect(coloursOf(read({ frames: sorted }).bee)).toEqual([RED, GREEN, BLUE]);
  const byTag = { 'fly 1.ase': FRAMES[0], 'die 0.ase': FRAMES[1] };
  expect(coloursOf(read({ frames: byTag }).bee)).toEqual([RED, GREEN]);
});

test.each([
  ['forward', [RED, GREEN, BLUE], [3, 6, 9]],
  ['reverse', [BLUE, GREEN, RED], [9, 6, 3]],
  ['pingpong', [RED, GREEN, BLUE, GREEN], [3, 6, 9, 6]],
  ['pingpong_reverse', [BLUE, GREEN, RED, GREEN], [9, 6, 3, 6]],
])('a %s tag plays in its order', (direction, colours, ticks) => {
  const frameTags = [0, 2].map((from) => ({ name: 'fly', from, to: 2, direction }));
  const sprites = read({ frames: FRAMES, meta: { frameTags } });
  expect([coloursOf(sprites['bee/fly']), sprites['bee/fly'].ticks]).toEqual([colours, ticks]);
  expect(coloursOf(sprites['bee/fly/2'])).toEqual([BLUE]);
});

test('trimmed and rotated frames are put back as they were drawn', () => {
  const trim = { spriteSourceSize: { x: 1, y: 1 }, sourceSize: { w: 3, h: 2 } };
  const frames = [false, true].map((rotated) => ({ frame: { x: 0, y: 0, w: 2, h: 1 }, rotated, ...trim }));
  const { bee } = read(
    { frames },
    pngOf(2, 2, (x, y) => (x ? GREEN : y ? BLUE : RED)),
  );
  expect(bee.frames.map(({ pixels }) => [...pixels])).toEqual([
    [0, 0, 0, 0, RED, GREEN],
    [0, 0, 0, 0, RED, BLUE],
  ]);
});

test("a full path from the artist's computer finds the image beside the JSON", () => {
  expect(read({ frames: FRAMES, meta: { image: 'C:\\Users\\me\\bee.png' } }).bee.frames).toHaveLength(3);
});

test.each([
  [{ frames: FRAMES, meta: { image: '../wasp.png' } }, /^art\/bee.json:32:12: The image .* tried wasp.png/],
  [{ frames: [{ frame: { x: 60, y: 0, w: 8, h: 8 } }] }, /:4:13: This frame lies outside the 64×8 image/],
  [{ frames: [{ frame: { x: 0, y: 0, w: 8 } }] }, /"frame.h" is missing/],
  [{ frames: FRAMES, meta: { frameTags: [{ name: 'a', from: 0, to: 3 }] } }, /Ignore Empty/],
  [{ frames: [{ ...FRAMES[0], sourceSize: { w: 16_000, h: 16_000 } }] }, /limit of 150 million pixels/],
  [{}, /Export Sprite Sheet/],
])('a faulty export is explained: %#', (json, message) => {
  expect(() => read(json)).toThrow(message);
});
