import type { Bitmap } from 'tamaya';
import full from '../../../games/cavern/content/course.cavern?raw';
import { TUNING } from '../../../games/cavern/content/tuning.ts';
import { layOut } from '../../../games/cavern/stage/course.ts';
import { readStage } from '../../../games/cavern/stage/read.ts';
import { drawStretch, FIELD_HEIGHT } from './draw.ts';
import first from './first-flight.cavern?raw';
import flat from './flat-ground.cavern?raw';

export const STARTERS = { 'first-flight': first, 'flat-ground': flat, 'full-course': full };

/** A little way in, since most stages begin on flat ground. */
const PICTURED_SHARE = 0.15;

export function thumbnail(text: string): Bitmap {
  const course = layOut(readStage({ name: '', text }), TUNING);
  return drawStretch(course, Math.round(course.width * PICTURED_SHARE), FIELD_HEIGHT);
}
