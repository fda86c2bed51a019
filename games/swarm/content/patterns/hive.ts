import { velocity } from 'tamaya';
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
import {
  blossom,
  every,
  face,
  figure,
  ONE_OR_THREE,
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

/** One strand of a plait. It keeps so close to a straight line that it can be dodged as one. */
const strand = (side: number, style: string): Step =>
  ring(ranked(5, 11), {
    direction: { relative: side * 54 },
    speed: 1.35,
    style,
    script: repeat(5, swing(-side * 3.6, 30), swing(side * 3.6, 30)),
  });

/** A ball that lays a dotted spoke. The drops wait for the last of them, so that the whole wheel sinks as one. */
function jelly(style: string): Step {
  const drop = (ticksLeft: number): Step => [
    fire({ speed: 0, style, script: [wait(ticksLeft), accel({ y: 1.05 }, 50)] }),
    wait(5),
  ];
  const script = [wait(22), [75, 70, 65, 60].map(drop), wait(20), [35, 30, 25, 20].map(drop)];
  return [ring(ranked(7, 15), { style: 'ball-red', speed: 1.5, script }), wait(ranked(190, 140))];
}

const corona = (side: number): Step => [
  ring(ranked(6, 12), { direction: { aim: ranked(30, 15) }, style: 'thread-red', speed: side * 0.17 }),
  wait(ranked(200, 170)),
];

/** The turn between seeds in a sunflower's head, which spreads them evenly. */
const GOLDEN_ANGLE = 137.508;

/** A bud that opens as it flies. */
function flower(hue: string): Step {
  const speed = 0.75;
  const petals = Array.from({ length: 8 }, (_, petal) => velocity(petal * 45, 0.036));
  return [
    figure(
      2,
      petals.map(({ x, y }) => ({ x, y: y - speed })),
      { style: `pellet-${hue}` },
    ),
    figure(2, [{ x: 0, y: -speed }], { style: 'pellet-orange' }),
    changeDirection({ relative: GOLDEN_ANGLE / 2 }),
    // 15, 7 and 3 ticks.
    wait('15 - $rank * 20 + $rank * $rank * 8'),
  ];
}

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
    forever(
      changeDirection({ relative: -23 }),
      wait(ranked(30, 12)),
      repeat(
        ranked(3, 5),
        ring(ranked(6, 12), { direction: { relative: '$i * -1.5' }, style: 'needle-blue', speed: 1.3 }),
        wait(6),
      ),
    ),
  ),
  bugle: every(ranked(110, 70), 60, ring(ranked(9, 21), { style: 'ball-red', speed: 1.05 })),

  honeycomb: together(
    pattern(forever(comb(0, 'pellet-blue'), comb(0.5, 'pellet-violet'))),
    every(
      ranked(130, 80),
      130,
      fan(ONE_OR_THREE, 40, { style: 'needle-red', speed: 1.3, stack: { count: 3, faster: 0.12 } }),
    ),
  ),
  waggleDance: every(
    ranked(44, 14),
    0,
    face(),
    repeat(ranked(12, 18), strand(1, 'pellet-blue'), strand(-1, 'pellet-pink'), wait(5)),
  ),
  wingbeat: every(ranked(150, 90), 70, fan(ranked(3, 9), 100, { style: 'orb-red', speed: 0.9 })),
  royalJelly: pattern(forever(['orb-violet', 'orb-blue'].map(jelly))),
  nectar: every(
    ranked(170, 110),
    90,
    aimed({ style: 'orb-red', speed: 1.2, stack: { count: ranked(2, 4), faster: 0.12 } }),
  ),
  sunCrown: together(
    pattern(forever(corona(1), corona(-1))),
    every(
      ranked(84, 44),
      30,
      blossom(ranked(5, 9), ranked(5, 9), 0.95, { style: 'petal-blue' }),
      changeDirection({ relative: 23 }),
    ),
    every(ranked(200, 170), 160, fan(ranked(1, 5), 90, { style: 'star-pink', speed: 1.2 })),
  ),
  thousandFlowers: together(
    pattern(forever(['pink', 'violet', 'blue'].map(flower))),
    every(ranked(150, 120), 150, aimed({ style: 'ball-red', speed: 1.1 })),
  ),
};
