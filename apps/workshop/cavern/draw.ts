import { type Bitmap, Gfx, rasterise } from 'tamaya';
import type { Course } from '../../../games/cavern/stage/course.ts';
import { FIELD_BOTTOM, FIELD_TOP } from '../../../games/cavern/stage/stage.ts';
import { drawCourse } from '../../../games/cavern/view/course.ts';

export const FIELD_HEIGHT = FIELD_BOTTOM - FIELD_TOP;

/** A stretch of a course, in the game's own art. */
export function drawStretch(course: Course, left: number, width: number): Bitmap {
  const gfx = new Gfx(width, FIELD_HEIGHT);
  gfx.clear();
  gfx.camera(left, FIELD_TOP);
  drawCourse(gfx, course);
  return rasterise(gfx);
}
