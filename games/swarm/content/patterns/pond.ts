import { velocity } from 'tamaya';
import {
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
import { every, face, fromNormal, halt, type PatternTable, polygon, ranked } from './shapes.ts';

/** One dash of the path `strafe`, from stop to stop. */
const DASH_TICKS = 120;

/** Six facets that fly as one. */
const eye: Step = [0, 60, 120, 180, 240, 300].map((bearing) => {
  const { x, y } = velocity(bearing, 8);
  const offset = { x: Math.round(x), y: Math.round(y) };
  return fan(ranked(1, 5), 110, { direction: { relative: 0 }, offset, style: 'orb-pink', speed: 1.45 });
});

/** A short spell of curling arms. The pause after it leaves a way from one lane to the next. */
const eddy = (side: number, style: string): Step => [
  changeDirection({ sequence: side * 0.5 }, 200),
  repeat(
    4,
    repeat(
      ranked(5, 7),
      ring(ranked(5, 11), {
        direction: { relative: 0 },
        speed: 1.35,
        style,
        script: changeDirection({ sequence: -side * 1.3 }, 80),
      }),
      wait(5),
    ),
    wait(ranked(25, 15)),
  ),
];

export const POND_PATTERNS: PatternTable = {
  pincer: every(
    ranked(80, 44),
    10,
    repeat(
      ranked(5, 13),
      fire({
        direction: `300 - $i * ${ranked(20, 8)}`,
        speed: 3.6,
        style: 'needle-red',
        script: [halt(36), changeDirection({ aim: 0 }, 8), wait(12), changeSpeed(ranked(1.9, 2.5), 30)],
      }),
      wait(3),
    ),
  ),
  feelers: every(
    ranked(70, 40),
    30,
    ring(ranked(11, 29), { direction: { aim: '$i % 2 * 7' }, style: 'orb-orange', speed: 0.95 }),
  ),
  bubbleBath: together(
    every(
      ranked(50, 30),
      0,
      fire({
        direction: '100 + $i * 67 % 160',
        speed: '1.7 + $i % 3 * 0.5',
        style: 'ring-orange',
        script: [
          halt(60),
          ring(ranked(12, 32), { direction: 0, style: 'orb-violet', speed: ranked(0.9, 1.15) }),
          vanish(),
        ],
      }),
    ),
    every(ranked(110, 70), 70, fan(ranked(1, 5), 80, { style: 'ball-red', speed: 1.4 })),
  ),

  rippleTank: every(ranked(56, 36), 0, ring(ranked(16, 32), { direction: '$i * 4', style: 'orb-violet', speed: 1.05 })),
  dartNeedles: every(
    ranked(120, 80),
    70,
    fan(ranked(1, 5), 70, { style: 'needle-red', speed: 1.5, stack: { count: 4, faster: 0.18 } }),
  ),
  strafingRun: together(
    every(
      DASH_TICKS - 60,
      0,
      repeat(
        15,
        fan(`($i % 3 + ${ranked(0, 2)}) / 2`, 30, {
          direction: 180,
          speed: 0.05,
          style: 'needle-orange',
          stack: { count: 4, faster: 0.2 },
          script: [wait(36), changeSpeed(1.9, 100)],
        }),
        wait(4),
      ),
    ),
    every(
      DASH_TICKS,
      70,
      ring(ranked(13, 29), { style: 'orb-pink', speed: 1.1, stack: { count: ranked(2, 4), faster: 0.09 } }),
    ),
  ),
  compoundEye: every(
    ranked(50, 16),
    0,
    fan(ranked(3, 7), ranked(76, 132), { style: 'beam-red' }),
    wait(56),
    repeat(ranked(2, 4), face(), eye, wait(26)),
  ),
  facets: every(ranked(150, 110), 30, polygon(6, ranked(2, 6), 180, 0.8, { style: 'pellet-orange' })),
  whirlpool: together(
    pattern(forever(eddy(1, 'petal-violet'), wait(20), eddy(-1, 'petal-orange'), wait(20))),
    every(
      ranked(130, 84),
      110,
      aimed({ style: 'ball-pink', speed: 1.4 }),
      fromNormal(fan(ranked(2, 6), 80, { style: 'ball-pink', speed: 1.2 })),
    ),
  ),
};
