import { cos, type Gfx, sin, type View } from 'tamaya';
import type { Content } from '../rules/state.ts';
import { SCREEN, TERRAIN, TILE } from '../stage/stage.ts';
import { drawScene } from './backdrop/backdrop.ts';
import { forest } from './backdrop/layers.ts';
import { drawPrompt } from './banners.ts';
import { isSolid, measureRelief } from './ground/relief.ts';
import { sixDigits } from './hud.ts';
import { dither, paint, paintedLater, ramp, shade } from './shading.ts';
import { drawShip } from './things.ts';

/** The logo is built from the same cells as a stage. */
const LETTERS = [
  '/####./###\\.##.##./####.####\\.#\\.##',
  '##P...##.##.##.##.##....##.##.##\\##',
  '##....##.##.##.##.####..####P.#####',
  '##....#####.7#.#P.##P...####\\.##7##',
  '##\\...##.##..###..##....##.##.##.##',
  '7####.##.7#..7#P..7####.##.7#.##.7#',
];
const MARGIN = TILE;
const THICKNESS = 5;

const logo = paintedLater(() => {
  const [width, height] = [LETTERS[0]!.length * TILE + 2 * MARGIN, LETTERS.length * TILE + 2 * MARGIN];
  const sky = ramp(['#fff', '#c8f4ff', '#7cd0f8', '#4890e0', '#3458b8']);
  const ground = ramp(['#4a1c48', '#a83040', '#f06830', '#ffb040', '#fff0a0']);
  const sides = ramp(['#0a0a1c', '#2c1c58', '#4c2c80']);
  const { depth, up, left } = measureRelief(width, height, (x, y) => {
    const typed = LETTERS[Math.floor((y - MARGIN) / TILE)]?.[Math.floor((x - MARGIN) / TILE)] ?? '.';
    return isSolid(
      TERRAIN.findIndex(({ cell }) => cell === typed),
      x,
      y,
    );
  });
  return [
    paint(width, height, (x, y) => {
      const at = y * width + x;
      if (depth[at] === 1) return up[at] === 1 || left[at] === 1 ? sky[0]! : ground[1]!;
      const horizon = height / 2 + Math.abs((x % 26) - 13) / 4 - 2;
      if (depth[at] && y < horizon) return dither(sky, ((y - MARGIN) / (horizon - MARGIN)) * 4.2, x, y);
      if (depth[at]) return dither(ground, (y - horizon) / 5.5, x, y);
      if (depth[at + 1] || depth[at - 1] || depth[at + width] || depth[at - width]) return sides[0]!;
      for (let back = 1; back <= THICKNESS; back++) {
        if (depth[at - back * width - (back >> 1)]) return shade(sides, (THICKNESS - back) / 1.6);
      }
      return 0;
    }),
  ];
});

const foreground = [forest(0.8, 226, 13, ['#161c40', '#243060']), forest(1.3, 250, 19, ['#0a0a1c', '#141a38'])];

const TARGETS = [
  ['rocket', '50/80'],
  ['tank', '150'],
  ['mystery', '???'],
  ['ufo', '100'],
  ['base', '800'],
] as const;

/** Draws the whole title screen. */
export function drawTitle(gfx: Gfx, { time, best, content }: View<Content>, prompt: string): void {
  const centre = SCREEN.width / 2;
  drawScene(gfx, 'hills', 7200 + time * 2);
  for (const layer of foreground) layer(gfx, time * 2, 1);
  gfx.sprite(logo(), { x: centre, y: 62 });
  const subtitle = content.course.name?.toUpperCase() ?? '';
  gfx.text(subtitle, { x: centre, y: 98 }, { align: 'centre', colour: '#fff0c8', shadow: '#2c1c58' });
  const ship = { x: centre + sin(time * 0.7) * 60, y: 130 + sin(time * 1.9) * 9 };
  drawShip(gfx, ship, { x: 1 + cos(time * 0.7) * 0.9, y: Math.round(cos(time * 1.9)) }, 1);
  if (best > 0) gfx.text(`BEST ${sixDigits(best)}`, { x: centre, y: 10 }, { align: 'centre', colour: '#ffe45c' });
  drawPrompt(gfx, prompt, 160);
  gfx.rect(0, 186, SCREEN.width, 38, '#0a0a1c', 0.7);
  // The host writes its own hints along the bottom.
  gfx.rect(0, 224, SCREEN.width, 16, '#0a0a1c');
  for (const [index, [kind, points]] of TARGETS.entries()) {
    const x = centre + (index - 2) * 52;
    gfx.sprite(kind, { x, y: 199 });
    gfx.text(points, { x, y: 211 }, { align: 'centre', colour: '#cfe0f5' });
  }
}
