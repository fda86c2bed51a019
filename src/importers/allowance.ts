import type { FileError } from '../text/file-error.ts';

/** Whatever can be blamed for a fault. */
export interface Culprit {
  fault(reason: string): FileError;
}

/** Takes an amount from an allowance before the memory for it is asked for, and throws once none is left. */
export type Spend = (amount: number, culprit: Culprit) => void;

export function allowance(most: number, reason: string): Spend {
  let left = most;
  return (amount, culprit) => {
    left -= amount;
    if (left < 0) throw culprit.fault(reason);
  };
}

/** For all the images of one map or sheet, and the frames that are cut from them. */
export function pixelAllowance(): Spend {
  return allowance(150_000_000, 'The pictures add up to more than the limit of 150 million pixels. Use smaller ones.');
}
