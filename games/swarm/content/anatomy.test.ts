import { expect, test } from 'vitest';
import { anatomy } from './anatomy.ts';
import { sprites } from './sprites.ts';

test.each(Object.entries(anatomy))('%s has an animated body, and limbs with stumps to match', (name, { limbs }) => {
  expect(sprites[name]!.frames[1]).toBeDefined();
  expect(sprites[name]!.frames[1]).not.toEqual(sprites[name]!.frames[0]);
  for (const limb of limbs) {
    const { width, height } = sprites[limb.sprite]!;
    expect(sprites[limb.stump]).toMatchObject({ width, height });
  }
});

test.each(['mantis', 'dragonfly', 'spider', 'antQueen', 'queenBee'])('%s is 64 px wide without its limbs', (name) => {
  expect(sprites[name]!.width).toBeGreaterThanOrEqual(64);
});
