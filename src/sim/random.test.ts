import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from './random.ts';

const draw = (random, count, take = () => random.next()) => Array.from({ length: count }, take);

test('a seed fixes the sequence, and neighbouring seeds share none of it', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const numbers = draw(new Random(seed), 20);
      expect(draw(new Random(seed), 20)).toEqual(numbers);
      expect(draw(new Random(seed + 1), 20).filter((number) => numbers.includes(number))).toEqual([]);
    }),
  );
});

test('integer reaches both ends, evenly', () => {
  const random = new Random(1);
  const rolls = draw(random, 60_000, () => random.integer(1, 6));
  const counts = [0, 1, 2, 3, 4, 5, 6, 7].map((face) =>
    Math.round(rolls.filter((roll) => roll === face).length / 1000),
  );
  expect(counts).toEqual([0, 10, 10, 10, 10, 10, 10, 0]);
});

test('chance is true in proportion', () => {
  const random = new Random(2);
  expect(draw(random, 40_000, () => random.chance(0.25)).filter(Boolean).length / 40_000).toBeCloseTo(0.25, 2);
});
