import type { Gfx } from 'tamaya';
import { PALETTE_COLOURS } from '../content/palettes.ts';
import { SPRITES } from '../content/sprites.ts';
import { type Course, OBJECT_SIZE } from '../stage/course.ts';
import { FIELD_BOTTOM, FIELD_TOP } from '../stage/stage.ts';
import { drawGround } from './ground/ground.ts';
import { drawSign } from './ground/sign.ts';

/** Draws the terrain and the signs that the camera sees, through every repeat of the last section. */
export function drawTerrain(gfx: Gfx, course: Course): void {
  drawGround(gfx, course);
  const last = course.sections.at(-1)!;
  for (const section of course.sections) if (section !== last) drawSign(gfx, course, section);
  const left = -gfx.offset.x - last.x;
  const first = Math.max(0, Math.floor(left / last.width) - 1);
  for (let lap = first; (lap - 1) * last.width < left + gfx.width; lap++) drawSign(gfx, course, last, lap * last.width);
}

/**
 * Draws what the camera sees of a course with no game running, as for an editor: a plain sky, the terrain, every object
 * and the ship at each checkpoint. `gfx` may be of any size, and needs no sprites of its own.
 */
export function drawCourse(gfx: Gfx, course: Course): void {
  const left = -gfx.offset.x;
  for (const { x, width, palette } of course.sections) {
    gfx.rect(x, FIELD_TOP, width, FIELD_BOTTOM - FIELD_TOP, PALETTE_COLOURS[palette].air);
  }
  drawTerrain(gfx, course);
  for (const object of course.objects) {
    const isInView = object.x > left - OBJECT_SIZE && object.x < left + gfx.width + OBJECT_SIZE;
    if (isInView) gfx.sprite(SPRITES[object.kind]!, object);
  }
  for (const { start } of course.sections) gfx.sprite(SPRITES.ship!, start, { frame: 1 });
}
