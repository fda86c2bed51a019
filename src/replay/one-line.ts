const LONGEST_MESSAGE = 300;

/** An error's message, safe to show. It may quote a stranger's file, so it loses control characters and is cut short. */
export function oneLine(error: unknown): string {
  const message = (error instanceof Error ? error.message : String(error)).replace(/[\p{Cc}\p{Cf}]+/gu, ' ');
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;
}
