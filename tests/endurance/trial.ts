/** What one part of the endurance run is asked to do. */
export interface Orders {
  seed: number;
  /** The share of the full run to do, from 0 to 1. */
  share: number;
  /** Only the games, readers or limits whose names contain this. */
  only: string;
}

/** How a part reports as it goes. */
export interface Log {
  /** Names the piece of work that starts now, so that a hang or a crash can be blamed on it. */
  begin(work: string): void;
  say(line: string): void;
  fault(line: string): void;
}

export type Trial = (orders: Orders, log: Log) => Promise<void>;

export const grouped = (amount: number): string => amount.toLocaleString('en');

/** With the first lines of the stack, since whoever reads it has a bug to find. */
export function describeError(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message).split('\n').slice(0, 6).join('\n') : String(error);
}
