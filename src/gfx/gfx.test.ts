import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rasterise } from '../game/picture.ts';
import { toPixel } from './colour.ts';
import { Gfx } from './gfx.ts';
import { animation, sprite } from './sprite.ts';
import { drawTiles } from './tiles.ts';

const COLOURS = { '.': 'black', r: '#f00', g: '#0f0', w: 'white' };
const sprites = { flag: sprite({ r: '#f00', g: '#0f0' }, 'rg\nr.') };

function paint(width, height, draw) {
  const gfx = new Gfx(width, height, sprites);
  gfx.clear();
  draw(gfx);
  return rasterise(gfx).pixels;
}

function asText(width, height, draw) {
  const letter = (pixel) => Object.keys(COLOURS).find((key) => toPixel(COLOURS[key]) === pixel) ?? '?';
  return Array.from(paint(width, height, draw), letter)
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'))
    .join(' ');
}

test.each([
  [{}, 'rg r.'],
  [{ flipX: true }, 'gr .r'],
  [{ flipY: true }, 'r. rg'],
  [{ angle: 90 }, 'rr .g'],
  [{ flash: true }, 'ww w.'],
  [{ tint: '#f00' }, 'r. r.'],
  [{ alpha: 0 }, '.. ..'],
])('a sprite drawn with %j', (style, expected) => {
  expect(asText(2, 2, (gfx) => gfx.sprite('flag', { x: 1, y: 1 }, style))).toBe(expected);
});

test('circles, rings, lines and boxes cover the pixels whose centres they hold', () => {
  expect(asText(4, 4, (gfx) => gfx.circle({ x: 2, y: 2, radius: 2 }, 'white'))).toBe('.ww. wwww wwww .ww.');
  expect(asText(4, 4, (gfx) => gfx.ring({ x: 2, y: 2, radius: 2 }, 'white'))).toBe('.ww. w..w w..w .ww.');
  expect(asText(3, 3, (gfx) => gfx.line({ x: 0, y: 0 }, { x: 3, y: 3 }, 'white'))).toBe('w.. .w. ..w');
  expect(asText(4, 3, (gfx) => gfx.box({ x: 2, y: 1.5, width: 2, height: 1 }, 'white'))).toBe('.... .ww. ....');
});

test('text is aligned by its ink', () => {
  const top = (align, x) => asText(9, 1, (gfx) => gfx.text('T', { x, y: 0 }, { align }));
  expect([top('left', 0), top('centre', 4.5), top('right', 9)]).toEqual(['wwwww....', '..wwwww..', '....wwwww']);
});

test('any sprite, anywhere on or off the screen, matches a pixel-by-pixel blend to within one level', () => {
  const pixel = fc
    .tuple(fc.nat(0xffffff), fc.constantFrom(0, 255, 255, 100))
    .map(([rgb, alpha]) => rgb | (alpha << 24));
  const near = fc.integer({ min: -5, max: 8 });
  fc.assert(
    fc.property(fc.array(pixel, { minLength: 6, maxLength: 6 }), near, near, (pixels, x, y) => {
      const art = animation([{ width: 3, height: 2, pixels: Int32Array.from(pixels) }]);
      const screen = paint(6, 6, (gfx) => {
        gfx.clear('#808080');
        gfx.sprite(art, { x, y }, { anchor: 'topLeft' });
      });
      return screen.every((got, at) => {
        const [u, v] = [(at % 6) - x, Math.floor(at / 6) - y];
        const over = (u >= 0 && u < 3 && pixels[v * 3 + u]) || 0;
        const level = (shift) => 128 + ((((over >> shift) & 255) - 128) * (over >>> 24)) / 255;
        return [0, 8, 16].every((shift) => Math.abs(((got >> shift) & 255) - level(shift)) <= 1);
      });
    }),
    { numRuns: 500 },
  );
});

test('tiles show no seams at any camera position, and only those on screen are drawn', () => {
  const tile = sprite({ w: 'white' }, 'www\nwww\nwww');
  const map = {
    columns: 9000,
    rows: 9,
    tileWidth: 3,
    tileHeight: 3,
    cells: new Uint8Array(81_000).fill(1),
    shapes: [],
  };
  const place = fc.double({ min: 0, max: 15, noNaN: true });
  fc.assert(
    fc.property(place, place, (x, y) => {
      const screen = paint(9, 9, (gfx) => {
        gfx.camera(x * 1000, y);
        drawTiles(gfx, map, [undefined, tile]);
        expect(gfx.list.count).toBeLessThanOrEqual(16);
      });
      return screen.every((pixel) => pixel === toPixel('white'));
    }),
  );
});

test.each([
  [(gfx) => gfx.sprite('falg', { x: 0, y: 0 }), 'Unknown sprite "falg". Use one of: flag.'],
  [(gfx) => gfx.rect(0, 0, 1, 1, 'gren'), /Unknown colour "gren".*green/],
  [(gfx) => gfx.sprite('flag', { x: undefined, y: 0 }), 'Cannot draw flag at (undefined, 0)'],
])('a mistake in drawing is named: %#', (draw, message) => expect(() => paint(1, 1, draw)).toThrow(message));
