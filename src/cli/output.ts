import type { Summary } from '../sim/rules.ts';
import { messageOf, printable, reportError } from './errors.ts';

/** The option that every command with a result has. */
export interface OutputFlags {
  json?: boolean;
}

export const JSON_FLAG = ['--json', 'print one JSON object a line, and nothing else'] as const;

/** Prints a result as JSON or as words. */
export function print({ json }: OutputFlags, result: object, words: string): void {
  console.log(json ? JSON.stringify(result) : printable(words));
}

/** Handles each file in turn, and goes on past a bad one. */
export async function eachFile(
  files: readonly string[],
  flags: OutputFlags,
  handle: (file: string) => void | Promise<void>,
): Promise<void> {
  for (const file of files) {
    try {
      await handle(file);
    } catch (error) {
      const message = messageOf(error);
      reportError(message.startsWith(file) ? error : `${file}: ${message}`);
      if (flags.json) console.log(JSON.stringify({ file, ok: false, error: message }));
    }
  }
}

/** "1 sprite", "2 sprites". */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function describeSummary({ tick, outcome, player, ...rest }: Summary): string {
  const rounded = (value: unknown): unknown => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
  const fields = Object.entries(rest).map(([name, value]) => `${name} ${rounded(value)}`);
  return `${outcome} at tick ${tick}: ${fields.join(', ')}, player at (${rounded(player.x)}, ${rounded(player.y)})`;
}
