import { defineGame } from 'tamaya';
import { autopilot } from './autopilot.ts';
import { songs, sounds } from './content/audio/index.ts';
import stage from './content/course.cavern?raw';
import { SPRITES } from './content/sprites.ts';
import { TUNING } from './content/tuning.ts';
import { prepare } from './rules/prepare.ts';
import { create, step, summary } from './rules/run.ts';
import { loadCourse } from './stage/load.ts';
import { SCREEN } from './stage/stage.ts';
import { drawPrompt } from './view/banners.ts';
import { draw } from './view/draw.ts';
import { EFFECTS } from './view/effects.ts';
import { hitboxes } from './view/things.ts';
import { drawTitle } from './view/title.ts';

export default defineGame({
  id: 'cavern',
  title: 'Cavern',
  screen: SCREEN,
  content: { tuning: TUNING, stage },
  options: { stage: [1, 2, 3, 4, 5, 6], loop: [1, 2, 3] },
  controls: { up: 'climb', down: 'dive', right: 'thrust', fire: 'fire', bomb: 'bomb' },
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
  sprites: SPRITES,
  effects: EFFECTS,
  draw,
  drawTitle,
  drawEnding: (gfx, _view, prompt) => drawPrompt(gfx, prompt, 140),
  hitboxes,
  sounds,
  music: ({ section, crashedAt, clearedAt }, { content }) =>
    crashedAt === null && clearedAt === null ? songs[content.course.sections[section]!.palette] : undefined,
});
