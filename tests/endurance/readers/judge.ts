import { FileError } from 'tamaya';

/** Signs that a message was built from something that was not there. */
const LEAKS = /undefined|NaN|\[object |is not a function|Cannot read propert|Maximum call stack|Invalid \w+ length/;
const LONGEST_MESSAGE = 1500;

/** Throws unless `error` is a refusal that someone could act on. */
export function expectClearRefusal(error: unknown, bytes: Uint8Array, name: string): void {
  // A file can be sound, and still be too large to draw.
  if (error instanceof RangeError && error.message.includes('the limit')) return;
  if (!(error instanceof FileError)) throw error;
  const text = new TextDecoder().decode(bytes);
  const unclear = (why: string): Error => new Error(`The message ${why}: ${error.message.slice(0, 300)}`);
  const [leak] = LEAKS.exec(error.reason) ?? [];
  if (leak && !text.includes(leak)) throw unclear(`says "${leak}"`);
  if (error.reason.length > LONGEST_MESSAGE || error.reason.includes('\n')) throw unclear('is not one short line');
  if (error.line === undefined || error.file !== name) return;
  if (!(error.line >= 1 && error.line <= text.split(/\r\n?|\n/).length && error.column! >= 1)) {
    throw unclear('points outside the file');
  }
}
