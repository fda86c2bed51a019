import { readSections, type Section, type Span } from 'tamaya/text';

const isComment = (line: string | undefined): boolean => /^\s*[;；]/.test(line ?? '');

/** Changes some lines of a file of `[sections]`, and leaves its comments and every other line as they were typed. */
export class LineEditor {
  readonly header: Section;
  readonly sections: readonly Section[];
  /** What each line of the original has become, so that the line numbers in spans stay true. */
  readonly #lines: string[][];

  constructor(text: string) {
    ({ header: this.header, sections: this.sections } = readSections({ name: '', text }));
    this.#lines = text.split('\n').map((line) => [line]);
  }

  toString(): string {
    return this.#lines.flat().join('\n');
  }

  /** Puts any number of lines in place of the one that a span is on. */
  replace({ line }: Span, lines: readonly string[]): this {
    this.#lines[line - 1] = [...lines];
    return this;
  }

  insertAfter({ line }: Span, lines: readonly string[]): this {
    this.#lines[line - 1]!.push(...lines);
    return this;
  }

  /** Writes rows over the old ones. Rows are gained or lost at the `loose` end. */
  setRows(old: readonly Span[], rows: readonly string[], loose: 'top' | 'bottom'): this {
    const shift = loose === 'top' ? rows.length - old.length : 0;
    for (const [index, span] of old.entries()) {
      const from = index === 0 ? 0 : index + shift;
      const to = index === old.length - 1 ? rows.length : index + shift + 1;
      this.replace(span, rows.slice(Math.max(from, 0), Math.max(to, 0)));
    }
    return this;
  }

  setTitle(section: Section, title: string): this {
    return this.replace(section.title, [`[${title.trim()}]`]);
  }

  /** Sets a `key: value` line, or removes it if the value is empty. A key of one letter keeps its case. */
  setField(section: Section, key: string, value: string): this {
    const found = section.fields.find(({ key: { text } }) => (key.length > 1 ? text.toLowerCase() : text) === key);
    const lines = value.trim() ? [`${key}: ${value.trim()}`] : [];
    if (found) return this.replace(found.key, lines);
    const last = section.fields.findLast((field) => field.key.line < (section.rows[0]?.line ?? Infinity));
    if (last || section !== this.header) return this.insertAfter(last?.key ?? section.title, lines);
    this.#lines[0]!.unshift(...lines);
    return this;
  }

  /** The text after `change` has added to, taken from or reordered the sections. Each keeps the comments above it. */
  rearranged(change: (blocks: string[]) => unknown): string {
    const starts = this.sections.map(({ title }) => {
      let start = title.line - 1;
      while (isComment(this.#lines[start - 1]?.[0])) start--;
      // Comments at the very top are about the whole file.
      return start === 0 ? title.line - 1 : start;
    });
    const between = (from?: number, to?: number): string => this.#lines.slice(from, to).flat().join('\n').trimEnd();
    const blocks = starts.map((start, index) => between(start, starts[index + 1]));
    change(blocks);
    return `${[between(0, starts[0]), ...blocks].filter(Boolean).join('\n\n')}\n`;
  }
}
