// The fields of each entry in `routines`.

export const Address = 0;
export const Parameters = 1;
/** 1 if it never returns, so that a call to it may reuse the whole stack. */
export const Endless = 2;
/** The cells that a script needs if it starts here. */
export const Size = 3;
export const Fields = 4;
