import { FileError, type TextFile } from './file-error.ts';

export const NOT_UTF8 = 'This is not UTF-8 text. Save the file with the encoding UTF-8.';

/** A file's text with `\n` for each line ending, and without a byte-order mark or the Ctrl-Z that DOS tools add. */
export function plainText({ name: file, text }: TextFile): string {
  const top = { file, line: 1 };
  if (text.includes('\0')) throw new FileError(top, NOT_UTF8);
  if (text.startsWith('{\\rtf')) throw new FileError(top, 'This is rich text (RTF). Save the file as plain text.');
  return text.slice(+text.startsWith('\uFEFF'), text.endsWith('\x1a') ? -1 : undefined).replace(/\r\n?/g, '\n');
}
