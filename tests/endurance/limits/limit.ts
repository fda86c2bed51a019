/** Files by name. The command is given the first. */
export type Files = Record<string, string | Uint8Array>;

/** One row of docs/limits.md, and a way to reach it from the command line. */
export interface Limit {
  /** The row's first two cells, joined by ": ". */
  name: string;
  most: number;
  /** Part of the message for going past it. */
  refusal: string;
  /** Files that have this much of the thing. */
  files?(amount: number): Files;
  /** The command's arguments: `check` and the first file unless given. */
  words?(amount: number): string[];
  /** Where the amount cannot be made exactly: the share of it by which to keep clear on each side. */
  slack?: number;
  /** How far over to go, where ten times would meet another limit first. */
  far?: number;
}

export function times(count: number, line: (index: number) => string, between = '\n'): string {
  return Array.from({ length: count }, (_, index) => line(index)).join(between);
}

/** Shares `total` among pieces of at most `each`. */
export function inPieces(total: number, each: number, piece: (size: number, index: number) => string, between = '\n') {
  return times(Math.ceil(total / each), (index) => piece(Math.min(each, total - index * each), index), between);
}
