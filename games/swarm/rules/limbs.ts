// A boss's limbs are listed left then right, for each pair in its anatomy.

export const pairOf = (limb: number): number => limb >> 1;

export const isRight = (limb: number): boolean => (limb & 1) === 1;
