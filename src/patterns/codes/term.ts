// The operations of a formula in postfix order. `Constant`, `Param` and `Index` are followed by one operand.

export const End = 0;
export const Constant = 1;
export const Param = 2;
export const Index = 3;
export const Rand = 4;
export const Rank = 5;
export const Negate = 6;
export const Add = 7;
export const Subtract = 8;
export const Multiply = 9;
export const Divide = 10;
export const Remainder = 11;
