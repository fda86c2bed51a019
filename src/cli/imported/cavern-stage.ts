import { TUNING } from '../../../games/cavern/content/tuning.ts';
import { layOut } from '../../../games/cavern/stage/course.ts';
import { findFault } from '../../../games/cavern/stage/load.ts';
import { MAX_COLUMNS, readStage } from '../../../games/cavern/stage/read.ts';
import {
  EMPTY,
  PALETTES,
  ROWS,
  START,
  type Stage,
  type StageSection,
  THREATS,
} from '../../../games/cavern/stage/stage.ts';
import { writeStage } from '../../../games/cavern/stage/write.ts';
import type { Properties, TiledMap } from '../../importers/tiled/model.ts';
import { unknownName } from '../../sim/unknown-name.ts';
import { foldWord } from '../../text/as-typed.ts';
import { FileError, type TextFile } from '../../text/file-error.ts';
import { cellOf, eachMark, type Mark, objectFault, SECTION } from './cavern-marks.ts';

/** Where a section starts, and the object or map whose properties describe it. */
interface Start {
  column: number;
  title: string;
  properties: Properties;
  fault(reason: string): FileError;
}

function property(properties: Properties, name: string): string | undefined {
  const [, value] = Object.entries(properties).find(([key]) => foldWord(key) === name) ?? [];
  return value === undefined || value === '' ? undefined : String(value);
}

function chosen<Choice extends string>(start: Start, name: string, choices: readonly Choice[]): Choice | undefined {
  const typed = property(start.properties, name);
  const choice = choices.find((known) => known === foldWord(typed));
  if (typed !== undefined && !choice) throw start.fault(unknownName(name, typed, choices));
  return choice;
}

/** The marks by column and then by row, with the bottom of the map at the bottom of the playfield. */
function gridOf(map: TiledMap, whole: Start): { left: number; grid: (Mark | undefined)[][] } {
  const marks: Mark[] = [];
  let [left, right, bottom] = map.infinite ? [Infinity, -Infinity, -Infinity] : [0, map.columns, map.rows];
  const tooLarge = `A stage is at most ${ROWS} cells tall and ${MAX_COLUMNS} long. Use Map > Resize Map.`;
  eachMark(map, (mark) => {
    if (marks.push(mark) > ROWS * MAX_COLUMNS) throw whole.fault(tooLarge);
    if (!map.infinite) return;
    [left, right, bottom] = [
      Math.min(left, mark.column),
      Math.max(right, mark.column + 1),
      Math.max(bottom, mark.row + 1),
    ];
  });
  if (marks.length === 0) {
    throw whole.fault(
      'No tile or object has a class, so this is not a Cavern stage. Give the ground tiles the class "rock".',
    );
  }
  if (right - left > MAX_COLUMNS) throw whole.fault(tooLarge);
  const grid = Array.from({ length: right - left }, () => Array<Mark | undefined>(ROWS));
  for (const mark of marks) {
    const [column, row] = [grid[mark.column - left], mark.row - bottom + ROWS];
    if (!column || row >= ROWS) throw mark.fault('This is outside the map. Move it inside.');
    if (row < 0) throw mark.fault(`This is above the playfield, which is the bottom ${ROWS} rows. Move it down.`);
    const under = column[row];
    if (under && !(under.isTerrain && mark.isTerrain)) {
      throw (mark.isTerrain ? under : mark).fault('Its bottom left is inside the ground or another object. Move it.');
    }
    column[row] = mark;
  }
  return { left, grid };
}

function startsOf(map: TiledMap, whole: Start, left: number, columns: number): Start[] {
  const starts = map.objects
    .filter((object) => foldWord(object.class) === SECTION)
    .map(
      (object): Start => ({
        column: Math.max(cellOf(object, map).column - left, 0),
        title: object.name,
        properties: object.properties,
        fault: (reason) => objectFault(object, reason),
      }),
    )
    .sort((a, b) => a.column - b.column);
  const empty = starts.find(({ column }, index) => column >= Math.min(starts[index + 1]?.column ?? columns, columns));
  if (empty) throw empty.fault('This section has no length: it starts with another, or past the end. Move it.');
  return starts[0]?.column === 0 ? starts : [whole, ...starts];
}

function sectionOf(start: Start, index: number, columns: (Mark | undefined)[][]): StageSection {
  const [, second] = columns.flat().filter((mark) => mark?.cell === START);
  if (second) throw second.fault('This section already has a start. Keep one.');
  return {
    title: start.title.trim() || `Section ${index + 1}`,
    threat: chosen(start, 'threat', THREATS) ?? 'none',
    palette: chosen(start, 'palette', PALETTES),
    sign: property(start.properties, 'sign'),
    rows: Array.from({ length: ROWS }, (_, row) => columns.map((column) => column[row]?.cell ?? EMPTY).join('')),
  };
}

/** The text of the `.cavern` file that a map stands for. Its faults are reported in terms of the map. */
export function toCavernStage(map: TiledMap): TextFile {
  const { file, properties } = map;
  const whole: Start = { column: 0, title: '', properties, fault: (reason) => new FileError({ file }, reason) };
  const { left, grid } = gridOf(map, whole);
  const starts = startsOf(map, whole, left, grid.length);
  const sections = starts.map((start, index) =>
    sectionOf(start, index, grid.slice(start.column, starts[index + 1]?.column)),
  );
  const text = writeStage({ name: property(properties, 'name'), author: property(properties, 'author'), sections });
  let stage: Stage;
  try {
    stage = readStage({ name: file, text });
  } catch (error) {
    // Its line would be one of the text, which the maker never sees.
    throw error instanceof FileError
      ? whole.fault(`A name, a sign or the count of sections is at fault. ${error.reason}`)
      : error;
  }
  const fault = findFault(stage, layOut(stage, TUNING));
  if (!fault) return { name: file, text };
  const start = starts[fault.section]!;
  const culprit = (fault.cell && grid[start.column + fault.cell.column]![fault.cell.row]) ?? start;
  throw culprit.fault(fault.reason.replace('a B ', 'an object of the class "base" '));
}
