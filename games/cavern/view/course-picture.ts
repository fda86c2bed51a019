import { type Bitmap, Gfx, rasterise } from 'tamaya';
import type { Course } from '../stage/course.ts';
import { FIELD_BOTTOM, FIELD_TOP } from '../stage/stage.ts';
import { drawCourse } from './course.ts';

const WIDEST_ROW = 2880;
/** Over ten times the built-in course, in about 130 MB. */
const MAX_ROWS = 50;

/** A whole course as one picture. A long one is wrapped into rows, like text. */
export function pictureOfCourse(course: Course): Bitmap {
  const rows = Math.ceil(course.width / WIDEST_ROW);
  if (rows > MAX_ROWS) {
    throw new RangeError(`This stage is too long for one picture: the limit is ${MAX_ROWS * WIDEST_ROW} pixels.`);
  }
  const width = Math.ceil(course.width / rows);
  const pixels = new Int32Array(width * FIELD_BOTTOM * rows);
  for (let row = 0; row < rows; row++) {
    const gfx = new Gfx(width, FIELD_BOTTOM);
    gfx.clear();
    gfx.camera(row * width);
    drawCourse(gfx, course);
    for (const [index, { x, title, threat }] of course.sections.entries()) {
      gfx.rect(x, 0, 400, FIELD_TOP, 'black');
      gfx.text(`${index + 1} ${title}${threat === 'none' ? '' : ` (${threat})`}`, { x: x + 2, y: 5 });
    }
    pixels.set(rasterise(gfx).pixels, row * width * FIELD_BOTTOM);
  }
  return { width, height: FIELD_BOTTOM * rows, pixels };
}
