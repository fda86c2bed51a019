import { cos } from 'tamaya';
import {
  accel,
  aimed,
  changeDirection,
  changeSpeed,
  fan,
  fire,
  forever,
  pattern,
  repeat,
  ring,
  type Step,
  spiral,
  together,
  vanish,
  wait,
} from 'tamaya/patterns';
import { every, fromNormal, halt, type PatternTable, polygon, ranked, swing } from './shapes.ts';

const MARCH_SPEED = 1.3;
/** From the queen to just under the top of the screen. */
const CEILING_PIXELS = 62;

/** A file that marches out to one side, then down, sidesteps, and goes on down. */
function file(side: number, pixels: number): Step {
  const turn = (direction: number, ticks: number): Step => [changeDirection(direction), wait(ticks)];
  return fire({
    direction: side * 90,
    speed: MARCH_SPEED,
    style: pixels % 20 === 0 ? 'petal-blue' : 'petal-violet',
    script: [
      wait(Math.round(pixels / MARCH_SPEED)),
      turn(180, 56),
      turn(-side * 90, 18),
      turn(180, 44),
      turn(side * 90, 12),
      changeDirection(180),
    ],
  });
}

function company(distances: readonly number[]): Step {
  const files = distances.flatMap((pixels) => [file(-1, pixels), file(1, pixels)]);
  return [repeat(ranked(4, 8), files, wait(7)), wait(ranked(60, 12))];
}

/** A rock thrown at the roof, which comes down as a boulder in a cone of rubble. */
function rock(direction: number): Step {
  const rubble = (count: string | number, degrees: number, style: string, weight: number): Step =>
    fan(count, degrees, { direction: 180, speed: 0.3, style, script: accel({ y: weight }, 80) });
  const script = [
    wait(24),
    rubble(1, 0, 'ball-orange', 1.05),
    rubble(ranked(2, 4), 24, 'orb-orange', 0.98),
    rubble(ranked(3, 7), 50, 'pellet-orange', 0.9),
    fromNormal(rubble(ranked(4, 8), 80, 'pellet-orange', 0.82)),
    vanish(),
  ];
  const speed = Math.round((CEILING_PIXELS / cos(direction) / 24) * 100) / 100;
  return [fire({ direction, speed, style: 'ball-red', script }), wait(ranked(26, 14))];
}

const crystal = (side: number, style: string): Step =>
  polygon(4, ranked(7, 11), 'ahead', 2.6, {
    style,
    script: [wait(16), halt(20), wait(26), changeDirection({ relative: side * 20 }), changeSpeed(ranked(1, 1.2), 40)],
  });

export const TUNNEL_PATTERNS: PatternTable = {
  hundredLegs: every(
    ranked(90, 56),
    20,
    repeat(
      ranked(2, 4),
      fan(ranked(2, 4), ranked(60, 130), { direction: 180, style: 'needle-blue', speed: 1.15 }),
      wait(8),
    ),
  ),
  fangs: every(
    ranked(90, 56),
    50,
    fan(ranked(3, 7), 64, { style: 'petal-red', speed: 1.5, stack: { count: 2, faster: 0.25 } }),
  ),
  venomCoil: pattern(spiral({ arms: ranked(2, 4), turn: 37, every: ranked(36, 20), style: 'orb-violet', speed: 1.1 })),
  venom: every(
    ranked(100, 60),
    60,
    aimed({ style: 'ball-pink', speed: 1.2, stack: { count: ranked(1, 3), faster: 0.3 } }),
  ),
  drip: every(
    ranked(60, 24),
    30,
    fire({ direction: 180, speed: 0.2, style: 'petal-blue', script: changeSpeed(1.8, 120) }),
  ),

  marchingOrders: together(
    pattern(forever(company([20, 60, 100]), company([42, 82, 114]))),
    every(ranked(110, 64), 90, fan(ranked(1, 5), 70, { style: 'orb-red', speed: 1.2 })),
  ),
  caveIn: together(
    pattern(forever([-58, 30, -12, 60, -38, 8, 48].map(rock))),
    every(ranked(130, 90), 100, aimed({ style: 'needle-pink', speed: 1.5, stack: { count: 3, faster: 0.15 } })),
  ),
  grit: every(ranked(160, 100), 70, ring(ranked(8, 20), { style: 'pellet-blue', speed: 0.9 })),
  acidFountain: together(
    pattern(swing(0.22, 70), forever(swing(-0.22, 140), swing(0.22, 140))),
    every(
      ranked(44, 14),
      0,
      repeat(
        ranked(14, 30),
        ring(ranked(9, 15), { direction: { relative: ranked(20, 12) }, style: 'orb-violet', speed: 2.2 }),
        wait(5),
      ),
    ),
    every(ranked(120, 70), 80, ring(ranked(11, 31), { style: 'ring-pink', speed: 0.9 })),
  ),
  acidJet: every(
    ranked(160, 110),
    110,
    aimed({ style: 'petal-red', speed: 1.1, stack: { count: ranked(1, 3), faster: 0.12 } }),
  ),
  crystalGallery: together(
    pattern(
      forever(
        [1, -1].map((side) => [
          repeat(ranked(1, 3), crystal(side, side > 0 ? 'petal-blue' : 'petal-violet'), wait(6)),
          changeDirection({ relative: 37 }),
          wait(ranked(56, 40)),
        ]),
      ),
    ),
    every(
      ranked(130, 90),
      120,
      fan(ranked(1, 5), 90, { style: 'star-pink', speed: 1.3, stack: { count: 2, faster: 0.2 } }),
    ),
  ),
};
