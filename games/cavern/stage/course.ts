import { type Box, type Point, sweep } from 'tamaya';
import type { Tuning } from '../rules/tuning.ts';
import {
  FIELD_BOTTOM,
  FIELD_TOP,
  OBJECTS,
  type ObjectKind,
  PALETTES,
  type PaletteName,
  START,
  type Stage,
  type StageSection,
  type Threat,
  TILE,
} from './stage.ts';
import { buildTerrain, sweepTerrain, type Terrain } from './terrain.ts';

/** An object where the stage puts it. (x, y) is its centre. */
export interface Placed extends Point {
  kind: ObjectKind;
  /** The threat of its own section. */
  threat: Threat;
}

/** A section in its place in the world. */
export interface CourseSection {
  title: string;
  threat: Threat;
  palette: PaletteName;
  sign: string | undefined;
  /** Its left edge and its length, in pixels. */
  x: number;
  width: number;
  /** The index in `objects` of the first one in or after it. */
  firstObject: number;
  /** The ship's centre at the checkpoint. */
  start: Point;
  /** False if the ship would crash as it appeared there. */
  startIsClear: boolean;
}

/** A stage laid out for flying and drawing. */
export interface Course {
  name: string | undefined;
  terrain: Terrain;
  sections: CourseSection[];
  /** From left to right. */
  objects: Placed[];
  /** In pixels, with the last section counted once. */
  width: number;
}

export const OBJECT_SIZE = 2 * TILE;

/** A start that is not marked is judged by the clear air this far ahead, and this far above and below. */
const LOOK_AHEAD = { x: 6 * TILE, y: 0 };
const LOOKS = 4;
const HEADROOMS = [2, 4, 6, 8];
const FAVOURITE_START_Y = 96;

function placeObjects({ rows, threat }: StageSection, left: number): Placed[] {
  const objects = rows.flatMap((cells, row) =>
    [...cells.matchAll(/[MF?B]/g)].map(({ 0: cell, index }) => ({
      kind: OBJECTS[cell as keyof typeof OBJECTS],
      threat,
      x: left + (index + 1) * TILE,
      y: FIELD_TOP + row * TILE,
    })),
  );
  return objects.sort((a, b) => a.x - b.x);
}

/** The object with this index, counting on through the repeats of the last section. */
export function objectAt({ objects, sections }: Course, index: number): Placed | undefined {
  if (index < objects.length) return objects[index];
  const { firstObject, width } = sections.at(-1)!;
  const count = objects.length - firstObject;
  if (count === 0) return undefined;
  const original = objects[firstObject + ((index - firstObject) % count)]!;
  return { ...original, x: original.x + Math.floor((index - firstObject) / count) * width };
}

/** The index of the section that holds x. */
export function sectionAt({ sections }: Course, x: number): number {
  return Math.max(
    sections.findLastIndex((section) => section.x <= x),
    0,
  );
}

/** How far a box can fly level from the checkpoint, in steps of `LOOK_AHEAD`. */
function clearRun(course: Course, section: CourseSection, at: Point, body: Box): number {
  let run = LOOKS;
  for (let look = 0; look < run; look++) {
    const from = { x: at.x + look * LOOK_AHEAD.x, y: at.y };
    run = Math.min(run, look + sweepTerrain(course.terrain, from, body, LOOK_AHEAD));
  }
  const move = { x: LOOKS * LOOK_AHEAD.x, y: 0 };
  for (let index = section.firstObject; ; index++) {
    const object = objectAt(course, index);
    if (!object || object.x > at.x + run * LOOK_AHEAD.x + body.width + OBJECT_SIZE) return run;
    const target = { x: object.x, y: object.y, width: OBJECT_SIZE, height: OBJECT_SIZE };
    run = Math.min(run, LOOKS * sweep({ ...body, ...at }, move, target));
  }
}

function chooseStart(course: Course, section: CourseSection, markedRow: number, ship: Tuning['ship']): void {
  const body = { x: 0, y: 0, width: ship.width, height: ship.height };
  const roomier = HEADROOMS.map((room) => ({ ...body, height: ship.height + 2 * room }));
  const { x } = section.start;
  const highest = ship.highestTop + ship.height / 2;
  const run = (y: number, box: Box): number => clearRun(course, section, { x, y }, box);
  if (markedRow >= 0) section.start.y = Math.max(highest, FIELD_TOP + (markedRow + 1) * TILE - ship.height / 2);
  else {
    let best = -Infinity;
    for (let y = highest; y <= FIELD_BOTTOM - ship.height / 2; y += 2) {
      const comfort = roomier.reduce((sum, box) => sum + run(y, box), 0);
      const merit = 1e6 * run(y, body) + 1e3 * comfort - Math.abs(y - FAVOURITE_START_Y);
      if (merit > best) [best, section.start.y] = [merit, y];
    }
  }
  section.startIsClear = run(section.start.y, body) > 0;
}

/** Lays a stage out in the world. It takes an unfinished stage too, so that an editor can draw one. */
export function layOut(stage: Stage, { ship }: Tuning): Course {
  const course: Course = {
    name: stage.name,
    terrain: buildTerrain(stage.sections),
    sections: [],
    objects: [],
    width: 0,
  };
  for (const [index, section] of stage.sections.entries()) {
    const { title, threat, sign, palette = PALETTES[index % PALETTES.length]!, rows } = section;
    const place = { x: course.width, width: rows[0]!.length * TILE, firstObject: course.objects.length };
    const start = { x: place.x + ship.restLeft + ship.width / 2, y: FAVOURITE_START_Y };
    course.sections.push({ title, threat, palette, sign, ...place, start, startIsClear: false });
    for (const object of placeObjects(section, place.x)) course.objects.push(object);
    course.width += place.width;
  }
  for (const [index, section] of course.sections.entries()) {
    const markedRow = stage.sections[index]!.rows.findIndex((cells) => cells.includes(START));
    chooseStart(course, section, markedRow, ship);
  }
  return course;
}
