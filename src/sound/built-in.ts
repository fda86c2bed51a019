import type { Sound } from './sound.ts';

/** What these events sound like until a game brings its own. */
export const BUILT_IN_SOUNDS: Readonly<Record<string, Sound>> = {
  shot: [0.3, 0.05, 900, 0, 0.01, 0.07, 1, 1, -14],
  bomb: [1.5, 0.05, 90, 0, 0.15, 0.7, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0.2, 0, 0.6, 0.1, 0, -6000],
  explosion: [1.1, 0.1, 90, 0, 0.04, 0.35, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0.1, 0, 0.5, 0.06, 0, -6000],
  hit: [0.35, 0.1, 320, 0, 0.01, 0.05, 1, 1, -6, 0, 0, 0, 0, 1],
  pickup: [0.7, 0, 988, 0, 0.06, 0.15, 1, 1, 0, 0, 330, 0.05],
  jump: [0.7, 0.05, 260, 0, 0.05, 0.1, 1, 1, 7],
  countdown: [0.7, 0, 660, 0, 0.05, 0.08, 1],
};
