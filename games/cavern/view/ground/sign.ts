import type { Box, Gfx } from 'tamaya';
import { PALETTE_COLOURS } from '../../content/palettes.ts';
import type { Course, CourseSection } from '../../stage/course.ts';
import { ROWS, TERRAIN, TILE } from '../../stage/stage.ts';
import { FIRST_ROW, terrainAt } from '../../stage/terrain.ts';

const LETTER_WIDTH = 6;
const WALL_ROWS = 3;

/** The highest wall that is wide enough: of brick if there is one, then of anything, and failing that the air. */
function findWall({ terrain }: Course, section: CourseSection, width: number): Box {
  const height = 15;
  for (const cells of ['=', '=%#']) {
    for (let row = FIRST_ROW; row <= FIRST_ROW + ROWS - WALL_ROWS; row++) {
      const isWall = (column: number): boolean =>
        column * TILE < section.x + section.width &&
        [0, 1, 2].every((down) => cells.includes(TERRAIN[terrainAt(terrain, column, row + down)]!.cell));
      for (let start = section.x / TILE, end = start; start * TILE < section.x + section.width; start = ++end) {
        while (isWall(end)) end++;
        if ((end - start) * TILE >= width)
          return { x: ((start + end) * TILE) / 2, y: row * TILE + 15.5, width, height };
      }
    }
  }
  return { x: section.x + section.width / 2, y: 60.5, width, height };
}

const boards = new WeakMap<CourseSection, Box>();

/** Draws a section's sign, if it has one, `shift` pixels to the right of its place. */
export function drawSign(gfx: Gfx, course: Course, section: CourseSection, shift = 0): void {
  if (!section.sign) return;
  const board = boards.get(section) ?? findWall(course, section, section.sign.length * LETTER_WIDTH + 12);
  boards.set(section, board);
  const { glow } = PALETTE_COLOURS[section.palette];
  const x = board.x + shift;
  gfx.box({ ...board, x }, glow[gfx.time % 90 < 70 ? 2 : 1]!);
  gfx.box({ x, y: board.y, width: board.width - 2, height: board.height - 2 }, '#140a20');
  gfx.text(section.sign, { x, y: board.y - 4 }, { align: 'centre', colour: glow[3], shadow: glow[0] });
}
