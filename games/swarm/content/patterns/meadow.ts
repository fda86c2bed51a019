import {
  aimed,
  changeDirection,
  changeSpeed,
  fan,
  forever,
  pattern,
  repeat,
  ring,
  type Step,
  together,
  wait,
} from 'tamaya/patterns';
import { every, fromNormal, onHard, type PatternTable, ranked, slideTo, swing } from './shapes.ts';

/** One leap of the path `hop`, from landing to landing. */
const HOP_TICKS = 99;

/** Half of a lotus: petals that open, pause and bend to one side. */
const lotus = (side: number, style: string): Step =>
  ring(ranked(7, 13), {
    direction: { relative: 0 },
    speed: 2.2,
    style,
    script: [changeSpeed(0.5, 34), wait(34), changeDirection({ relative: side * 66 }, 40), changeSpeed(1.25, 50)],
  });

/** A row of sheaves right across the field, with a gap after each. */
function sheaves(shift: number): Step {
  const stalks = ranked(3, 7);
  const x = `${shift - 190} + $i * 8 + ($i - $i % ${stalks}) / ${stalks} * ${ranked(52, 24)}`;
  const fall = [changeDirection(180), changeSpeed(ranked(0.95, 1.25), 30)];
  return [repeat(`5 * ${stalks}`, slideTo(x, { style: 'orb-orange', script: fall })), wait(ranked(96, 52))];
}

export const MEADOW_PATTERNS: PatternTable = {
  springHeel: together(
    every(
      HOP_TICKS,
      4,
      ring(ranked(12, 28), { style: 'orb-blue', speed: 1, stack: { count: ranked(2, 4), faster: 0.22 } }),
    ),
    every(HOP_TICKS - 24, 66, repeat(3, fan(ranked(1, 5), 60, { style: 'needle-red', speed: 1.9 }), wait(8))),
  ),
  stridulation: together(
    pattern(changeDirection(190), wait(1), forever(swing(0.5, 24), swing(-0.5, 24))),
    every(
      ranked(66, 20),
      10,
      repeat(
        ranked(8, 12),
        fan(ranked(2, 4), ranked(56, 110), { direction: { relative: 0 }, style: 'pellet-violet', speed: 1.4 }),
        wait(5),
      ),
    ),
  ),
  chirp: every(
    ranked(90, 70),
    40,
    fan(ranked(1, 5), 84, { style: 'ball-pink', speed: 1.3, stack: { count: 2, faster: 0.3 } }),
  ),

  scythe: every(
    ranked(104, 36),
    10,
    repeat(
      ranked(9, 17),
      fan(1, 0, {
        direction: `235 - $i * ${ranked(11, 6.5)}`,
        speed: `1.15 + $i * ${ranked(0.05, 0.035)}`,
        stack: { count: ranked(1, 3), faster: 0.1 },
        style: 'petal-violet',
        script: changeDirection({ sequence: -0.35 }, 70),
      }),
      wait(2),
    ),
  ),
  stare: every(
    ranked(110, 76),
    60,
    aimed({ style: 'ball-red', speed: 1.6 }),
    ring(ranked(7, 23), { style: 'orb-red', speed: 1.1 }),
  ),
  prayer: together(
    every(
      ranked(116, 40),
      0,
      repeat(ranked(3, 5), lotus(1, 'petal-blue'), lotus(-1, 'petal-violet'), wait(8)),
      changeDirection({ relative: 11 }),
    ),
    every(ranked(150, 110), 90, aimed({ style: 'ball-red', speed: 1.3 })),
  ),
  amen: every(
    150,
    150,
    fromNormal(fan(ranked(1, 3), 18, { style: 'needle-red', speed: 1.7, stack: { count: 3, faster: 0.15 } })),
  ),
  harvest: together(
    pattern(forever([0, 40, 14, 56].map(sheaves))),
    every(
      ranked(130, 90),
      100,
      aimed({ style: 'ball-pink', speed: 1.5 }),
      onHard(fan(2, 30, { style: 'ball-pink', speed: 1.3 })),
    ),
  ),
  chaff: every(ranked(140, 80), 60, fan(ranked(2, 6), 100, { direction: 180, style: 'pellet-blue', speed: 0.8 })),
};
