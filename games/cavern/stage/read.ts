import { FileError, type TextFile } from 'tamaya';
import {
  checkVersion,
  type Field,
  type Place,
  readChoice,
  readFields,
  readSections,
  type Section,
  type Span,
} from 'tamaya/text';
import { EMPTY, OBJECTS, PALETTES, ROWS, START, type Stage, type StageSection, TERRAIN, THREATS } from './stage.ts';

export const FORMAT_VERSION = 1;
const MAX_SECTIONS = 200;
/** Almost four hours of flying. */
export const MAX_COLUMNS = 100_000;
const MAX_OBJECTS = 100_000;
const MAX_LABEL_CHARACTERS = 200;

const STAGE_KEYS = ['name', 'author'] as const;
const SECTION_KEYS = ['threat', 'palette', 'sign'] as const;

const CELLS: readonly string[] = [...TERRAIN.map(({ cell }) => cell), ...Object.keys(OBJECTS), START];
const OTHER_SPELLINGS: Readonly<Record<string, string>> = {
  ' ': EMPTY,
  '■': '#',
  '●': '=',
  '○': '%',
  // A Japanese input method offers these beside ○, and its keyboard has ¥ in place of the backslash.
  〇: '%',
  '◯': '%',
  '¥': '\\',
  '▲': '/',
  '△': '\\',
  '▼': '7',
  '▽': 'P',
  p: 'P',
  m: 'M',
  f: 'F',
  b: 'B',
  s: START,
};
const UNUSUAL_CELL = /[^.#=%/\\7PMF?BS]/gu;

function unknownCell(place: Place, cell: string): FileError {
  const code = `U+${cell.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
  const shown = cell === '\t' ? '(a tab)' : /[\p{C}\p{M}\p{Z}]/u.test(cell) ? `(the invisible ${code})` : `"${cell}"`;
  return new FileError(place, `Unknown cell ${shown}. Use a space or one of: ${CELLS.join(' ')}`);
}

function readRow(row: Span): string {
  return row.text.replace(UNUSUAL_CELL, (typed, index: number) => {
    const cell = OTHER_SPELLINGS[typed];
    if (!cell) throw unknownCell({ ...row, column: index + 1 }, typed);
    return cell;
  });
}

function readLabel(span: Span): string {
  if (span.text.length > MAX_LABEL_CHARACTERS) {
    throw new FileError(span, `This is longer than the limit of ${MAX_LABEL_CHARACTERS} characters. Shorten it.`);
  }
  return span.text;
}

function readMap({ title, rows }: Section, columnsLeft: number): string[] {
  if (rows.length === 0) throw new FileError(title, 'This section has no map. Add rows of cells under its title.');
  if (rows.length > ROWS) {
    throw new FileError(rows[ROWS]!, `This map is too tall: it has ${rows.length} rows, and ${ROWS} is the most.`);
  }
  const longest = rows.reduce((best, row) => (row.text.length > best.text.length ? row : best));
  if (longest.text.length > columnsLeft) {
    const reason = `The stage is longer than the limit of ${MAX_COLUMNS} columns. Split it into two files.`;
    throw new FileError({ ...longest, column: columnsLeft + 1 }, reason);
  }
  const typed = rows.map(readRow);
  const starts = typed.flatMap((cells, index) =>
    [...cells.matchAll(/S/g)].slice(0, 2).map((match) => ({ ...rows[index]!, column: match.index + 1 })),
  );
  if (starts[1]) throw new FileError(starts[1], `This section already has an S on line ${starts[0]!.line}. Keep one.`);
  return [...Array<string>(ROWS - typed.length).fill(''), ...typed].map((row) =>
    row.padEnd(longest.text.length, EMPTY),
  );
}

function readSection(section: Section, columnsLeft: number): StageSection {
  // A colon in a row of the map makes that row look like a setting.
  const stray = section.fields.find(({ key }) => !/^\p{L}/u.test(key.text) || /[#=%/\\]/.test(key.text));
  if (stray) throw unknownCell({ ...stray.key, column: stray.key.column + stray.key.text.length }, ':');
  const { threat, palette, sign } = readFields(section.fields, SECTION_KEYS);
  return {
    title: readLabel(section.title),
    threat: threat ? readChoice(threat, 'threat', THREATS) : 'none',
    ...(palette && { palette: readChoice(palette, 'palette', PALETTES) }),
    ...(sign?.text && { sign: readLabel(sign) }),
    rows: readMap(section, columnsLeft),
  };
}

/** Reads a `.cavern` file, finished or not. `loadCourse` also checks that it can be played. */
export function readStage(file: TextFile): Stage {
  const { header, sections } = readSections(file);
  checkVersion(header.fields.find(({ key }) => key.text.toLowerCase() === 'version')?.value, FORMAT_VERSION);
  if (header.rows[0] || sections.length === 0) {
    const reason = 'Start each section with its title in brackets, such as [Hills]. Start a comment with ";".';
    throw new FileError(header.rows[0] ?? header.title, reason);
  }
  const among = (keys: readonly string[]): Field[] =>
    header.fields.filter(({ key }) => keys.includes(key.text.toLowerCase()));
  const [misplaced] = among(SECTION_KEYS);
  if (misplaced)
    throw new FileError(misplaced.key, `"${misplaced.key.text}" belongs to a section. Move it below a [Title].`);
  // Any other key is the author's own description of the stage.
  const { name, author } = readFields(among(STAGE_KEYS), STAGE_KEYS);
  const extra = sections[MAX_SECTIONS];
  if (extra) throw new FileError(extra.title, `A stage may have at most ${MAX_SECTIONS} sections. Join some of them.`);
  let columnsLeft = MAX_COLUMNS;
  let objectsLeft = MAX_OBJECTS;
  return {
    ...(name?.text && { name: readLabel(name) }),
    ...(author?.text && { author: readLabel(author) }),
    sections: sections.map((typed) => {
      const section = readSection(typed, columnsLeft);
      columnsLeft -= section.rows[0]!.length;
      objectsLeft -= section.rows.join('').replace(/[^MF?B]+/g, '').length;
      if (objectsLeft < 0)
        throw new FileError(typed.title, `A stage may have at most ${MAX_OBJECTS} objects. Remove some.`);
      return section;
    }),
  };
}
