import { type Point, velocity } from 'tamaya';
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
  together,
  vanish,
  wait,
} from 'tamaya/patterns';
import { every, face, figure, fromNormal, halt, onHard, type PatternTable, polygon, ranked } from './shapes.ts';

/** An arc of a circle whose middle flies ahead at `speed`. */
function arc(count: number, degrees: number, radius: number, speed: number): Point[] {
  return Array.from({ length: count }, (_, at) => {
    const { x, y } = velocity((at / (count - 1) - 0.5) * degrees, radius);
    return { x, y: y - speed };
  });
}

const scuttle: Step = [halt(26), wait(14), changeDirection({ aim: 0 }, 6), wait(8), changeSpeed(ranked(1.3, 1.8), 20)];

/** Hangs a short string of beads on each diagonal. */
const beads: Step = fan(2, 56, {
  direction: 180,
  style: 'pellet-blue',
  speed: 0.85,
  stack: { count: ranked(3, 7), faster: 0.06 },
});

export const FOREST_PATTERNS: PatternTable = {
  moonDust: every(
    ranked(52, 28),
    0,
    fan(ranked(5, 9), ranked(50, 80), {
      direction: '275 + $i * 37 % 80',
      speed: 1.15,
      style: 'star-pink',
      script: [changeSpeed(0.25, 90), accel({ y: ranked(1.1, 1.3) }, 100)],
    }),
  ),
  moonbeam: every(
    ranked(110, 70),
    60,
    fan(ranked(3, 7), 70, { style: 'needle-blue', speed: 1.4, stack: { count: 3, faster: 0.14 } }),
  ),
  crescent: together(
    every(
      ranked(84, 52),
      0,
      face({ aim: '$i % 2 * 26' }),
      figure(ranked(4, 8), arc(11, 220, 0.3, 1.1), { style: 'orb-orange' }),
      fromNormal(figure(ranked(4, 8), arc(5, 110, 0.27, 1.0), { style: 'pellet-orange' })),
    ),
    every(ranked(120, 80), 50, aimed({ style: 'star-pink', speed: 1.5, stack: { count: ranked(1, 3), faster: 0.2 } })),
  ),

  orbWeb: together(
    pattern(forever(changeDirection({ sequence: 0.05 }, 600), wait(600))),
    every(ranked(24, 4), 0, ring(8, { direction: { relative: 22.5 }, style: 'needle-blue', speed: 1.5 })),
    every(ranked(76, 40), 10, polygon(8, ranked(4, 8), 'ahead', 0.85, { style: 'pellet-violet' })),
    every(ranked(140, 90), 120, aimed({ style: 'ball-red', speed: 1.2 })),
  ),
  tripwire: pattern(
    forever(
      [168, 148, 184].map((direction) => [
        fan(ranked(2, 4), ranked(44, 84), { direction, style: 'thread-violet' }),
        wait(ranked(190, 160)),
      ]),
    ),
  ),
  silk: together(
    every(ranked(70, 40), 20, ring(ranked(14, 34), { direction: '$i * 7', style: 'ring-blue', speed: 0.85 })),
    every(ranked(130, 90), 90, aimed({ style: 'pellet-pink', speed: 1, stack: { count: ranked(4, 8), faster: 0.07 } })),
  ),
  eggSac: every(
    ranked(104, 72),
    0,
    fan(2, '90 + $i % 3 * 40', {
      direction: 180,
      speed: 2.6,
      style: 'ball-orange',
      script: [
        halt(56),
        ring(ranked(4, 10), { style: 'petal-red', speed: 1.5, script: scuttle }),
        ring(ranked(7, 17), { direction: 0, style: 'pellet-orange', speed: 0.75, stack: { count: 2, faster: 0.05 } }),
        vanish(),
      ],
    }),
  ),
  spinneret: every(
    ranked(150, 90),
    40,
    fan(ranked(3, 7), 90, { direction: 195, style: 'needle-blue', speed: 0.9, stack: { count: 2, faster: 0.1 } }),
  ),
  catsCradle: together(
    every(
      ranked(110, 84),
      0,
      beads,
      [90, 270].map((direction) =>
        fire({
          direction,
          speed: 2,
          style: 'ball-violet',
          script: [repeat(ranked(2, 4), wait(ranked(28, 15)), beads), vanish()],
        }),
      ),
    ),
    every(
      ranked(120, 70),
      100,
      aimed({ style: 'orb-red', speed: 1.4 }),
      onHard(fan(2, 24, { style: 'orb-red', speed: 1.3 })),
    ),
    every(ranked(220, 110), 60, fromNormal(ring(ranked(12, 28), { style: 'star-pink', speed: 0.7 }))),
  ),
};
