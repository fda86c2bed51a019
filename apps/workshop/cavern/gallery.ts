import type { Bitmap } from 'tamaya';
import course from '../../../games/cavern/content/course.cavern?raw';
import { TUNING } from '../../../games/cavern/content/tuning.ts';
import { layOut } from '../../../games/cavern/stage/course.ts';
import { readStage } from '../../../games/cavern/stage/read.ts';
import { SCREEN } from '../../../games/cavern/stage/stage.ts';
import { drawStretch } from './draw.ts';
import first from './first-flight.cavern?raw';
import flat from './flat-ground.cavern?raw';

export const STARTERS = { 'first-flight': first, 'flat-ground': flat, 'full-course': course };

export const thumbnail = (text: string): Bitmap =>
  drawStretch(layOut(readStage({ name: '', text }), TUNING), 0, SCREEN.width);
