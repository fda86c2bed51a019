const FAILED = 1;
export const WRONG_USAGE = 2;

/** The command line itself is wrong, as opposed to a file that it names. */
export class UsageError extends Error {}

let explain = (error: Error): string => error.message;

/** From now on, errors are put into words by this, which can tell where in a maker's game they were thrown. */
export function explainErrorsWith(explainer: typeof explain): void {
  explain = explainer;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? explain(error) : String(error);
}

/** A message may quote a file, whose control characters must not reach the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '\uFFFD');
}

/** Prints the error with no stack trace, and sets the exit status. The command may carry on with its other files. */
export function reportError(error: unknown): void {
  console.error(printable(messageOf(error)));
  process.exitCode = error instanceof UsageError ? WRONG_USAGE : FAILED;
}

/** Runs `read`, which takes words from the command line, and treats whatever it throws as wrong usage. */
export function asUsage<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}
