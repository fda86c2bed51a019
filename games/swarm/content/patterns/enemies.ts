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
  spiral,
  wait,
} from 'tamaya/patterns';
import { every, face, fromNormal, halt, ONE_OR_THREE, onHard, type PatternTable, polygon, ranked } from './shapes.ts';

/** Only some of a crowd fire: that part of them on Easy, and that on Hard. */
const some = (easy: number, hard: number): string => `$rand + ${ranked(easy, hard)}`;

/** What the small enemies fire. Aimed shots are pink or red. */
export const ENEMY_PATTERNS: PatternTable = {
  spit: pattern(
    wait('18 + $rand * 36'),
    repeat(some(0.12, 0.76), aimed({ style: 'orb-pink', speed: ranked(1.3, 1.9) }), wait(40)),
  ),
  stutter: pattern(
    wait(42),
    repeat(
      ranked(1, 2),
      aimed({ style: 'orb-pink', speed: 1.4, stack: { count: ranked(2, 4), faster: 0.2 } }),
      wait(36),
    ),
  ),
  sting: pattern(
    wait(36),
    repeat(some(0.4, 1), fan(ONE_OR_THREE, 26, { style: 'needle-red', speed: ranked(1.7, 2.3) })),
  ),
  volley: pattern(
    wait('24 + $rand * 24'),
    repeat(
      some(0.6, 1),
      fan(ONE_OR_THREE, 30, { style: 'needle-red', speed: 1.6, stack: { count: 2, faster: 0.2 } }),
      wait(44),
    ),
  ),
  honeydew: pattern(wait('30 + $rand * 60'), repeat(some(0.1, 0.9), aimed({ style: 'orb-pink', speed: 1.1 }))),
  formic: pattern(
    wait('14 + $rand * 50'),
    repeat(
      some(0.4, 1.4),
      aimed({ style: 'pellet-pink', speed: ranked(1.1, 1.4), stack: { count: 3, faster: 0.08 } }),
      wait(110),
    ),
  ),
  salvo: every(
    ranked(130, 90),
    40,
    face(),
    repeat(
      ranked(2, 4),
      fan(ranked(3, 7), ranked(56, 96), { direction: { relative: 0 }, style: 'petal-red', speed: ranked(1.3, 1.6) }),
      wait(7),
    ),
  ),

  spots: every(ranked(130, 80), 50, ring(ranked(7, 15), { direction: '$i * 25', style: 'orb-orange', speed: 1 })),
  lantern: every(
    ranked(150, 70),
    '20 + $rand * 40',
    ring(ranked(1, 3), {
      direction: 180,
      speed: 0.7,
      style: 'star-pink',
      script: [halt(36), wait(40), accel({ y: ranked(0.8, 1.1) }, 70)],
    }),
  ),
  curtain: every(
    ranked(26, 16),
    12,
    fan(ranked(1, 3), 24, {
      direction: 180,
      style: 'needle-violet',
      speed: 1,
      stack: { count: ranked(2, 3), faster: 0.13 },
    }),
  ),
  wingFans: every(
    ranked(84, 56),
    44,
    repeat(
      ranked(2, 4),
      [-1, 1].map((side) =>
        fan(ranked(3, 5), 52, {
          direction: `180 - ${side} * (30 + $i * 3)`,
          offset: { x: side * 9 },
          style: 'petal-violet',
          speed: 1.25,
        }),
      ),
      wait(7),
    ),
    fromNormal(aimed({ style: 'ball-pink', speed: 1.5 })),
  ),
  dustSpiral: pattern(
    wait(40),
    spiral({
      arms: ranked(3, 7),
      turn: 13,
      every: ranked(16, 10),
      style: 'pellet-violet',
      speed: 1.6,
      script: changeSpeed(0.8, 40),
    }),
  ),
  shellSpiral: every(
    ranked(80, 40),
    50,
    repeat(
      14,
      ring(ranked(1, 3), { direction: '90 + $i * 17', style: 'orb-blue', speed: '0.8 + $i * 0.035' }),
      wait(4),
    ),
  ),
  ripple: every(ranked(110, 76), 30, ring(ranked(7, 19), { direction: '$i * 11', style: 'ring-violet', speed: 1.05 })),
  spores: every(
    ranked(200, 110),
    '34 + $rand * 30',
    ring(ranked(5, 13), { direction: '$rand * 360', style: 'pellet-blue', speed: 1.5, script: changeSpeed(0.55, 30) }),
  ),
  burp: every(
    ranked(170, 110),
    '34 + $rand * 30',
    fan(ranked(1, 3), 70, { direction: 180, style: 'ball-violet', speed: 0.8 }),
    fan(ranked(2, 6), 110, { direction: 180, style: 'pellet-violet', speed: 0.7 }),
  ),
  hexagon: every(ranked(150, 110), 44, polygon(6, ranked(1, 5), 180, 1, { style: 'pellet-blue' })),

  lance: every(
    ranked(80, 52),
    40,
    face(),
    repeat(ranked(3, 7), fire({ direction: { relative: 0 }, style: 'needle-red', speed: '1.7 + $i * 0.14' }), wait(3)),
    fromNormal(
      fan(ranked(2, 6), ranked(30, 80), { style: 'needle-red', speed: 1.4, stack: { count: 2, faster: 0.15 } }),
    ),
  ),
  tongue: every(
    ranked(120, 80),
    60,
    aimed({ style: 'orb-red', speed: 1, stack: { count: ranked(5, 9), faster: 0.2 } }),
    wait(24),
    fan(ranked(4, 10), ranked(90, 140), { style: 'ring-orange', speed: 1 }),
    onHard(fan(9, 124, { style: 'ring-orange', speed: 0.85 })),
  ),
  antlers: pattern(
    wait(44),
    forever(
      face(),
      repeat(
        ranked(5, 9),
        [-1, 1].map((side) =>
          fan(ranked(1, 3), 30, {
            direction: { relative: `${side} * (62 - $i * 3)` },
            style: 'petal-violet',
            speed: 1.6,
            script: changeDirection({ sequence: -side * 0.9 }, 60),
          }),
        ),
        wait(5),
      ),
      aimed({ style: 'beam-red' }),
      wait(ranked(130, 80)),
    ),
  ),
};
