import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutTouch } from './touch-layout.ts';

test('on any phone or tablet the controls are on screen, 44 px or more, apart, and clear of the picture', () => {
  const screens = fc.tuple(fc.integer({ min: 320, max: 900 }), fc.integer({ min: 568, max: 1400 }), fc.boolean());
  const wanted = fc.record({
    steer: fc.boolean(),
    buttons: fc.subarray(['fire', 'bomb', 'focus']),
    small: fc.constantFrom(['pause'], ['pause', 'rewind']),
  });
  const shapes = fc.constantFrom(3 / 4, 1, 4 / 3, 16 / 9);
  fc.assert(
    fc.property(screens, shapes, wanted, fc.boolean(), ([short, long, upright], shape, controls, leftHanded) => {
      const [width, height] = upright ? [short, long] : [long, short];
      const { spots, inset } = layOutTouch(width, height, shape, controls, leftHanded);
      const [, right, bottom, left] = inset;
      for (const spot of spots) {
        const { x, y, size } = spot;
        const reach = size / 2;
        expect(size).toBeGreaterThanOrEqual(44);
        expect(Math.min(x, y, width - x, height - y)).toBeGreaterThanOrEqual(reach);
        expect(y - reach >= height - bottom || x + reach <= left || x - reach >= width - right).toBe(true);
        for (const other of spots.filter((each) => each !== spot)) {
          expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThanOrEqual(reach + other.size / 2);
        }
      }
    }),
    { numRuns: 300 },
  );
});
