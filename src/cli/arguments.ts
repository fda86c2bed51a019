import { InvalidArgumentError } from 'commander';
import { foldWord } from '../text/as-typed.ts';

export const GAME_FLAG = ['--game <path>', 'the game that a replay belongs to, if it is your own'] as const;

/** A parser for an option that takes a whole number from `low` to `high`. */
export function wholeNumber(low: number, high: number): (typed: string) => number {
  return (typed) => {
    const digits = foldWord(typed);
    if (!/^\d+$/.test(digits) || Number(digits) < low || Number(digits) > high) {
      throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
    }
    return Number(digits);
  };
}

/** A parser for an option that takes a number from 0 to 1. */
export function fraction(typed: string): number {
  const digits = foldWord(typed);
  if (digits === '' || !(Number(digits) >= 0 && Number(digits) <= 1)) {
    throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.5.');
  }
  return Number(digits);
}
