/** The text of a file, with the name that errors should call it by. */
export interface TextFile {
  name: string;
  text: string;
}

/** Where something is in a file. Lines and columns count from 1; a file that is not text has neither. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
}

/** A fault in a file that someone can mend. Its message reads `file:line:column: reason`. */
export class FileError extends Error implements Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** What is wrong and how to mend it, without the place. */
  readonly reason: string;

  constructor({ file, line, column = 1 }: Place, reason: string) {
    super(line === undefined ? `${file}: ${reason}` : `${file}:${line}:${column}: ${reason}`);
    this.name = 'FileError';
    this.file = file;
    this.line = line;
    this.column = line === undefined ? undefined : column;
    this.reason = reason;
  }
}

/** The place of the character at `offset` in the text of a file. */
export function placeAt(file: string, text: string, offset: number): Place {
  let [line, start] = [1, 0];
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', start)) {
    line++;
    start = end + 1;
  }
  return { file, line, column: offset - start + 1 };
}
