import { EMPTY, ROWS, type Stage, type StageSection } from '../../../games/cavern/stage/stage.ts';
import { writeStage } from '../../../games/cavern/stage/write.ts';
import { LineEditor } from '../text/line-editor.ts';
import { widthOf } from './cells.ts';

const NEW_SECTION = { columns: 120, floorRows: 3 };

/** The text of `before` with the maps of `after`. Only the rows of sections that differ are written again. */
export function withMaps(text: string, before: Stage, after: Stage): string {
  const lines = new LineEditor(text);
  for (const [index, { rows }] of after.sections.entries()) {
    if (rows === before.sections[index]!.rows) continue;
    const typed = lines.sections[index]!.rows;
    const firstUsed = rows.findIndex((row) => /[^.]/.test(row));
    lines.setRows(typed, rows.slice(Math.min(firstUsed < 0 ? ROWS : firstUsed, ROWS - typed.length)), 'top');
  }
  return lines.toString();
}

/** A section cut short, or made longer by carrying on its last column of ground. */
export function resized(section: StageSection, columns: number): StageSection {
  const rows = section.rows.map((row) => row.slice(0, columns).padEnd(columns, /[#=%]$/.exec(row)?.[0] ?? EMPTY));
  return { ...section, rows };
}

/** A section of flat ground. */
function flatSection(title: string): StageSection {
  const { columns, floorRows } = NEW_SECTION;
  const rows = Array.from({ length: ROWS }, (_, row) => (row < ROWS - floorRows ? EMPTY : '#').repeat(columns));
  return { title, threat: 'none', rows };
}

/** The text with a flat section put in at an index. */
export function withNewSection(text: string, index: number, title: string): string {
  const written = writeStage({ sections: [flatSection(title)] });
  return new LineEditor(text).rearranged((blocks) =>
    blocks.splice(index, 0, written.slice(written.indexOf('[')).trimEnd()),
  );
}

/** The cell that a place in the text stands for, if it is in a map. Lines and columns count from 1. */
export function cellAt(
  text: string,
  stage: Stage,
  line: number,
  column: number,
): { section: number; x: number; y?: number } | undefined {
  const { sections } = new LineEditor(text);
  const section = sections.findLastIndex(({ title }) => title.line <= line);
  if (section < 0) return undefined;
  const { rows } = sections[section]!;
  const row = rows.findIndex((each) => each.line === line);
  const left = stage.sections.slice(0, section).reduce((sum, each) => sum + widthOf(each), 0);
  return row < 0 ? { section, x: left } : { section, x: left + column - 1, y: ROWS - rows.length + row };
}
