import { defineGame } from 'tamaya';
import { autopilot } from './autopilot.ts';
import stage from './content/course.cavern?raw';
import { TUNING } from './content/tuning.ts';
import { prepare } from './rules/prepare.ts';
import { create, step, summary } from './rules/run.ts';
import { loadCourse } from './stage/load.ts';
import { SCREEN } from './stage/stage.ts';

export default defineGame({
  id: 'cavern',
  title: 'Cavern',
  screen: SCREEN,
  content: { tuning: TUNING, stage },
  options: { stage: [1, 2, 3, 4, 5, 6], loop: [1, 2, 3] },
  controls: { up: 'climb', down: 'dive', right: 'accelerate', fire: 'fire', bomb: 'bomb' },
  prepare,
  create,
  step,
  summary,
  withStage({ tuning }, file) {
    // Loaded here so that a fault is reported under the file's name, which the content does not keep.
    loadCourse(file, tuning);
    return { tuning, stage: file.text };
  },
  autopilot,
  draw({ ship, scroll, enemies }, gfx) {
    gfx.camera(scroll);
    for (const thing of [ship, ...enemies]) gfx.box({ ...thing, width: 16, height: 12 }, 'white');
  },
});
