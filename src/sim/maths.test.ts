import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, directionTo, distance, sin, sinAndCos, velocity } from './maths.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const RADIANS = Math.PI / 180;

test('sin and cos agree with Math to 13 places over ten turns each way', () => {
  fc.assert(
    fc.property(between(-3600, 3600), (degrees) => {
      expect(sin(degrees)).toBeCloseTo(Math.sin(degrees * RADIANS), 13);
      expect(cos(degrees)).toBeCloseTo(Math.cos(degrees * RADIANS), 13);
    }),
    { numRuns: 2000 },
  );
});

test('quarter turns are exact, so straight shots do not drift', () => {
  expect([0, 90, 180, 270, -90, 720].map((direction) => velocity(direction, 3))).toEqual([
    { x: 0, y: -3 },
    { x: 3, y: 0 },
    { x: 0, y: 3 },
    { x: -3, y: 0 },
    { x: -3, y: 0 },
    { x: 0, y: -3 },
  ]);
});

test('atan2 agrees with Math in every quadrant', () => {
  fc.assert(
    fc.property(fc.integer({ min: -9999, max: 9999 }), fc.integer({ min: -9999, max: 9999 }), (y, x) => {
      expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x) / RADIANS, 11);
    }),
    { numRuns: 2000 },
  );
});

test('moving by the direction and distance to a point arrives at it', () => {
  const point = fc.record({ x: between(-500, 500), y: between(-500, 500) });
  fc.assert(
    fc.property(point, point, (from, to) => {
      const move = velocity(directionTo(from, to), distance(from, to));
      expect(distance({ x: from.x + move.x, y: from.y + move.y }, to)).toBeLessThan(1e-9);
    }),
  );
});

test('sinAndCos gives exactly what sin and cos do', () => {
  fc.assert(
    fc.property(fc.double({ min: -1000, max: 1000, noNaN: true }), (degrees) => {
      const cells = Float64Array.of(degrees, 0);
      sinAndCos(cells, 0, 0);
      expect([...cells]).toEqual([sin(degrees), cos(degrees)]);
    }),
  );
});
