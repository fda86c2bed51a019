import type { Gfx } from 'tamaya';
import { type Course, sectionAt } from '../../stage/course.ts';
import { type PaletteName, SCREEN } from '../../stage/stage.ts';
import {
  crystals,
  eclipse,
  fan,
  landmark,
  lightning,
  planet,
  searchlights,
  specks,
  volcano,
  waterfall,
} from './landmarks.ts';
import { clouds, forest, girders, type Layer, range, sky, skyline } from './layers.ts';

const STILL_AIR = { x: 0, y: 0 };

/** Each look's layers, from the sky forwards. They are kept duller than the ground, so that none looks solid. */
const SCENES: Readonly<Record<PaletteName, () => Layer[]>> = {
  hills: () => [
    sky(['#141446', '#22226a', '#3c3488', '#66449a', '#9c56a0', '#d4709a', '#f89c8c', '#ffcc94'], 176),
    specks(50, 90, 0.01, STILL_AIR, '#fff'),
    landmark(
      planet(27, ['#2c2874', '#54409a', '#8c60b4', '#cc8cc0', '#f8c4c8', '#fff0dc'], true),
      { x: 244, y: 66 },
      0.04,
    ),
    clouds(0.08, 84, 136, 0.47, ['#8450a4', '#c070a8', '#f8a8a4']),
    range({ rate: 0.14, foot: 184, reach: 84, spacing: 78, colours: ['#c878a0', '#7c58a4', '#a070b0', '#f8c4c4'] }),
    range({ rate: 0.26, foot: 200, reach: 56, spacing: 60, colours: ['#8460a0', '#4c4488', '#62529a', '#8c6cac'] }),
    forest(0.45, 204, 8, ['#2c3468', '#40508a']),
  ],
  cave: () => [
    sky(['#060818', '#081028', '#0a1c3a', '#0e2e4c', '#14445c', '#0e2e4c', '#0a1c3a'], 224),
    range({ rate: 0.12, foot: 40, reach: -84, spacing: 26, colours: ['#081028', '#0a1a36', '#0e2846', '#143854'] }),
    range({ rate: 0.12, foot: 200, reach: 80, spacing: 31, colours: ['#0a1c3a', '#0a2240', '#10304e', '#18445e'] }),
    landmark(waterfall(['#10405c', '#185874', '#24748c', '#4098a8']), { x: 230, y: 120 }, 0.2, 290),
    landmark(crystals(['#141c48', '#24286c', '#3c3c90', '#5c64b4', '#8ca0d8']), { x: 130, y: 162 }, 0.3, 250),
    range({ rate: 0.42, foot: 30, reach: -72, spacing: 37, colours: ['#060616', '#080a20', '#101434', '#1c2448'] }),
    range({ rate: 0.42, foot: 216, reach: 60, spacing: 43, colours: ['#060616', '#080a20', '#101434', '#1c2448'] }),
    specks(36, 220, 0.6, { x: 0, y: -0.12 }, '#70f0e0'),
  ],
  storm: () => [
    sky(['#14081c', '#260c24', '#40122a', '#621a2c', '#8c282c', '#bc442c', '#e87434'], 196),
    lightning('#ffd8f0'),
    clouds(0.1, 40, 112, 0.55, ['#340e28', '#561a2e', '#8c3032']),
    landmark(
      volcano(['#381428', '#4c1a2c', '#6c2630'], ['#8c2428', '#c83c24', '#f07828', '#ffb848']),
      { x: 250, y: 124 },
      0.11,
      380,
    ),
    range({ rate: 0.25, foot: 208, reach: 66, spacing: 52, colours: ['#a83c2c', '#58202e', '#742a30', '#a84434'] }),
    clouds(0.55, 0, 62, 0.72, ['#12081a', '#260e24', '#4c182c']),
    specks(40, 224, 0.8, { x: -0.9, y: -0.35 }, '#ff9840'),
  ],
  city: () => [
    sky(['#060820', '#0a1034', '#101c4c', '#1a2c64', '#2c3c7c', '#4c4c90', '#7c5ca0'], 200),
    specks(60, 130, 0.01, STILL_AIR, '#dce8ff'),
    landmark(planet(24, ['#28346c', '#54649c', '#8c9cc4', '#c4d0e4', '#f0f4f4'], false), { x: 250, y: 56 }, 0.05),
    clouds(0.09, 44, 96, 0.44, ['#16225a', '#22326e', '#3c4c88']),
    skyline(0.15, 170, 70, 17, ['#2a3474', '#3c4488', '#404c90', '#7c80b8']),
    searchlights(0.22, '#b0d8ff'),
    skyline(0.36, 196, 86, 31, ['#141a48', '#242e68', '#244078', '#4c94b8']),
  ],
  maze: () => [
    sky(['#04060c', '#060a14', '#080e1a', '#060a14'], 224),
    girders(0.2, 72, 12, ['#070c16', '#0a121e', '#0e1a28']),
    landmark(fan(34, ['#060a12', '#101a28', '#1c2838', '#382418', '#5c3418']), { x: 120, y: 120 }, 0.35, 170),
    girders(0.55, 150, 20, ['#080c16', '#101828', '#1a263a']),
    specks(20, 224, 0.7, { x: 0, y: 0.3 }, '#e09040'),
  ],
  base: () => [
    sky(['#08040f', '#14061c', '#260a28', '#400e30', '#621438', '#8c203c'], 190),
    specks(50, 140, 0.01, STILL_AIR, '#ffd0d8'),
    landmark(eclipse(26, ['#08040f', '#480e34', '#8c1c40', '#dc4850', '#ffa078', '#fff0d0']), { x: 230, y: 62 }, 0),
    skyline(0.15, 160, 70, 14, ['#380c30', '#54143a', '#54143a', '#a02c48']),
    searchlights(0.22, '#ff6070'),
    skyline(0.36, 190, 80, 27, ['#1c0822', '#38102e', '#40122e', '#b02c44']),
  ],
};

/** Two sections' backdrops fade into each other over this much scrolling, as their border crosses the screen. */
const FADE_PIXELS = 96;

const scenes = new Map<PaletteName, Layer[]>();

function layersOf(palette: PaletteName): Layer[] {
  if (!scenes.has(palette)) scenes.set(palette, SCENES[palette]());
  return scenes.get(palette)!;
}

/** Fills the screen with one look's backdrop. */
export function drawScene(gfx: Gfx, palette: PaletteName, travelled: number, alpha = 1): void {
  for (const layer of layersOf(palette)) layer(gfx, travelled, alpha);
}

/** Fills the screen with the backdrop for this point of a course. */
export function drawBackdrop(gfx: Gfx, course: Course, scroll: number): void {
  const ahead = scroll + SCREEN.width / 2;
  const index = sectionAt(course, ahead);
  const section = course.sections[index]!;
  const previous = course.sections[index - 1];
  const faded = previous ? Math.min(1, (ahead - section.x) / FADE_PIXELS) : 1;
  if (previous && faded < 1) drawScene(gfx, previous.palette, scroll - previous.x);
  drawScene(gfx, section.palette, scroll - section.x, faded);
  // Painting a whole backdrop takes longer than a frame, so the next one is drawn unseen, a layer at a time.
  const next = course.sections[index + 1];
  if (next) layersOf(next.palette)[Math.floor((next.x - ahead) / 4)]?.(gfx, -SCREEN.width / 2, 0);
}
