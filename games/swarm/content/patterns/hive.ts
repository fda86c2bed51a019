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
import {
  blossom,
  every,
  face,
  figure,
  fromNormal,
  onHard,
  type PatternTable,
  polygon,
  ranked,
  slideTo,
  swing,
} from './shapes.ts';

/** One dash of the path `lunge`, from stop to stop. */
const LUNGE_TICKS = 107;

const ARROWHEAD = [-3, -2, -1, 0, 1, 2, 3].map((at) => ({ x: at * 0.05, y: Math.abs(at) * 0.1 - 1.75 }));

/** A row of seeds, each of which opens into a cell and sinks. */
function comb(shift: number, style: string): Step {
  const pitch = ranked(80, 56);
  const sink = [changeSpeed(0, 30), accel({ y: ranked(0.8, 1) }, 30)];
  const cell = [polygon(6, ranked(2, 4), 90, ranked(0.95, 1.15), { style, script: sink }), vanish()];
  return [
    repeat(5, slideTo(`($i - ${2 - shift}) * ${pitch}`, { style: 'ball-violet', script: cell })),
    wait(ranked(90, 52)),
  ];
}

const waggle: Step = [swing(3, 10), repeat(5, swing(-3, 20), swing(3, 20))];

const corona = (side: number): Step => [
  ring(ranked(6, 12), { direction: { aim: ranked(30, 15) }, style: 'thread-red', speed: side * 0.17 }),
  wait(ranked(200, 170)),
];

const flower = (hue: string): Step => [
  blossom(ranked(5, 9), ranked(6, 10), 1, { style: `petal-${hue}` }),
  changeDirection({ relative: 23 }),
  wait(ranked(66, 28)),
];

export const HIVE_PATTERNS: PatternTable = {
  lanceDrill: together(
    every(LUNGE_TICKS, 2, aimed({ style: 'lance-red' })),
    every(
      LUNGE_TICKS - 63,
      14,
      repeat(3, face({ aim: '$i * 13 - 13' }), figure(ranked(4, 12), ARROWHEAD, { style: 'needle-blue' }), wait(20)),
    ),
  ),
  crossfire: pattern(
    spiral({ arms: ranked(3, 7), turn: -8, every: ranked(11, 7), style: 'needle-violet', speed: 1.25 }),
  ),
  bugle: every(ranked(110, 70), 60, ring(ranked(9, 21), { style: 'ball-red', speed: 1.05 })),

  honeycomb: together(
    pattern(forever(comb(0, 'pellet-blue'), comb(0.5, 'pellet-violet'))),
    every(
      ranked(130, 80),
      130,
      fan(ranked(1, 3), 40, { style: 'needle-red', speed: 1.3, stack: { count: 3, faster: 0.12 } }),
    ),
  ),
  waggleDance: together(
    every(
      ranked(50, 14),
      0,
      face({ aim: 0 }),
      repeat(
        ranked(6, 10),
        ring(ranked(9, 17), { direction: { relative: 0 }, style: 'petal-blue', speed: 1.25, script: waggle }),
        wait(5),
      ),
    ),
  ),
  wingbeat: every(ranked(150, 90), 70, fan(ranked(3, 9), 100, { style: 'orb-pink', speed: 0.9 })),
  royalJelly: every(
    ranked(120, 84),
    0,
    ring(ranked(5, 11), {
      style: 'ball-pink',
      speed: 1.5,
      script: repeat(
        ranked(6, 10),
        wait(ranked(13, 8)),
        fan(2, 150, {
          direction: { relative: 180 },
          speed: 0.22,
          style: 'pellet-violet',
          script: [wait(30), accel({ y: 0.95 }, 90)],
        }),
      ),
    }),
  ),
  nectar: every(
    ranked(170, 110),
    90,
    aimed({ style: 'orb-red', speed: 1.2, stack: { count: ranked(2, 4), faster: 0.12 } }),
  ),
  sunCrown: together(
    pattern(forever(corona(1), corona(-1))),
    every(
      ranked(62, 36),
      30,
      ring(ranked(14, 34), {
        direction: '$i * 5',
        style: 'needle-blue',
        speed: 0.8,
        stack: { count: ranked(1, 3), faster: 0.07 },
      }),
    ),
    every(ranked(200, 170), 160, fan(ranked(1, 5), 90, { style: 'star-pink', speed: 1.2 })),
  ),
  thousandFlowers: together(
    pattern(forever(['pink', 'violet', 'blue'].map(flower))),
    pattern(
      wait(120),
      fromNormal(spiral({ arms: ranked(2, 8), turn: 5, every: ranked(14, 6), style: 'pellet-orange', speed: 0.7 })),
    ),
    pattern(wait(240), onHard(spiral({ arms: 8, turn: -5, every: 6, style: 'pellet-orange', speed: 0.7 }))),
    every(ranked(150, 120), 150, fire({ style: 'ball-red', speed: 1.2 })),
  ),
};
