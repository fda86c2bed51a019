import { InvalidArgumentError } from 'commander';

/** A parser for an option that takes a whole number from `low` to `high`. */
export function wholeNumber(low: number, high: number): (typed: string) => number {
  return (typed) => {
    const digits = typed.normalize('NFKC').trim();
    if (!/^\d+$/.test(digits) || Number(digits) < low || Number(digits) > high) {
      throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
    }
    return Number(digits);
  };
}

/** A parser for an option that takes a number from 0 to 1. */
export function fraction(typed: string): number {
  const digits = typed.normalize('NFKC').trim();
  if (digits === '' || !(Number(digits) >= 0 && Number(digits) <= 1)) {
    throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.5.');
  }
  return Number(digits);
}
