// The codes of `TYPES`.

export const Aim = 0;
export const Absolute = 1;
export const Relative = 2;
export const Sequence = 3;
