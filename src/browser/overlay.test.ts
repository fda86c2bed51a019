import { expect, test } from 'vitest';
import { input } from '../sim/input.ts';
import { heldInputs } from './overlay.ts';

test('held inputs read left, up, right, down and then the buttons, with _ for one not held', () => {
  expect(heldInputs(input(['up', 'right', 'bomb']))).toBe('_ U R _ _ BOMB _');
  expect(heldInputs(input(['left', 'down', 'fire', 'focus']))).toBe('L _ _ D FIRE _ FOCUS');
});
