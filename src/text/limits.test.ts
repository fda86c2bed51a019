import { expect, test } from 'vitest';
import { checkLimits } from './limits.ts';

const LIMITS = {
  lives: [1, 9, 'whole'],
  speeds: [[0, 4], 1, 2],
  foes: { '*': { size: [1, 8], 'gun?': { ticks: [1, 60] } } },
};
const SOUND = { lives: 3, speeds: [0.5], foes: { bat: { size: 2 }, fox: { size: 8, gun: { ticks: 1 } } }, note: 'any' };

test('content within its limits passes, with whatever else it holds', () => {
  expect(() => checkLimits(SOUND, LIMITS, "Bat's")).not.toThrow();
});

test.each([
  [{ lives: 2.5 }, 'lives must be a whole number from 1 to 9'],
  [{ lives: undefined }, 'lives must be given'],
  [{ speeds: [] }, 'speeds must be a list of 1 to 2 items'],
  [{ speeds: [1, Number.NaN] }, 'speeds[1] must be a number from 0 to 4'],
  [{ foes: { owl: { size: '2' } } }, 'foes.owl.size must be a number from 1 to 8'],
  [{ foes: { owl: { size: 2, gun: 5 } } }, 'foes.owl.gun must be an object'],
  [
    { foes: JSON.parse('{ "constructor": { "size": 99 } }') },
    'foes must be free of the names constructor, prototype, __proto__',
  ],
])('%j is refused by name', (change, message) => {
  expect(() => checkLimits({ ...SOUND, ...change }, LIMITS, "Bat's")).toThrow(`Bat's ${message}.`);
});
