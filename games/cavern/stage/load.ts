import { FileError, type TextFile } from 'tamaya';
import { type Place, readSections } from 'tamaya/text';
import type { Tuning } from '../rules/tuning.ts';
import { type Course, layOut } from './course.ts';
import { readStage } from './read.ts';
import { ROWS, START, type Stage } from './stage.ts';

/** Why a stage cannot be played. Sections, rows and columns count from 0. */
interface Fault {
  reason: string;
  section: number;
  cell?: { row: number; column: number };
}

/** The first thing that keeps a stage from being played, if there is one. `course` is its `layOut`. */
export function findFault(stage: Stage, course: Course): Fault | undefined {
  const blocked = course.sections.findIndex(({ startIsClear }) => !startIsClear);
  if (blocked >= 0) {
    const { rows } = stage.sections[blocked]!;
    const row = rows.findIndex((cells) => cells.includes(START));
    const advice = 'It needs two empty rows in columns 3 to 7 of the section.';
    if (row < 0) return { section: blocked, reason: `There is no room for the ship to start. ${advice}` };
    const cell = { row, column: rows[row]!.indexOf(START) };
    return { section: blocked, cell, reason: `The ship would start inside rock or an object. ${advice}` };
  }
  if (course.objects.some(({ kind }) => kind === 'base')) return undefined;
  const reason = 'The stage has no base. Add a B to the last section, which repeats until the base is destroyed.';
  return { section: stage.sections.length - 1, reason };
}

function locate(file: TextFile, { section, cell }: Fault): Place {
  const { title, rows } = readSections(file).sections[section]!;
  return cell ? { ...rows.at(cell.row - ROWS)!, column: cell.column + 1 } : title;
}

/** Reads a `.cavern` file and lays it out. Throws a `FileError` unless it can be played. */
export function loadCourse(file: TextFile, tuning: Tuning): Course {
  const stage = readStage(file);
  const course = layOut(stage, tuning);
  const fault = findFault(stage, course);
  if (fault) throw new FileError(locate(file, fault), fault.reason);
  return course;
}
