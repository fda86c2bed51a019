import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance } from '../sim/maths.ts';
import { readSections } from '../text/sections.ts';
import { readRow } from '../text/words.ts';
import {
  FORMATION_KEYS,
  fly,
  playTimeline,
  pointOnPath,
  readFormation,
  readPath,
  readTimeline,
  startFight,
  stepFight,
  stepItems,
  takeOff,
} from './index.ts';

const span = (text) => ({ file: 'a', line: 1, column: 1, text });
const pointsOf = (path) => Array.from(path.x, (_, age) => pointOnPath(path, age));

describe('a path', () => {
  test('passes through its points, never faster than its speed', () => {
    const point = fc.record({
      x: fc.integer({ min: -50, max: 300 }),
      y: fc.integer({ min: -50, max: 300 }),
      wait: fc.nat(1),
    });
    fc.assert(
      fc.property(fc.array(point, { minLength: 1, maxLength: 6 }), fc.integer({ min: 1, max: 8 }), (stops, speed) => {
        const points = pointsOf(
          readPath(span(`speed ${speed} ${stops.map(({ x, y, wait }) => `${x},${y} wait ${wait}`).join(' ')}`)),
        );
        for (const stop of stops)
          expect(Math.min(...points.map((at) => distance(at, stop)))).toBeLessThanOrEqual(speed);
        expect(Math.max(...points.slice(1).map((at, age) => distance(at, points[age])))).toBeLessThan(
          speed * 1.01 + speed / 2,
        );
      }),
      { numRuns: 40 },
    );
  });

  test('coasts on past its end, stays after a wait, or loops', () => {
    expect(pointOnPath(readPath(span('0,0 0,20')), 50).y).toBeCloseTo(100);
    expect(pointOnPath(readPath(span('0,0 0,20 wait 1')), 500)).toEqual({ x: 0, y: 20 });
    const loop = readPath(span('0,0 40,0 40,40 loop'));
    expect(pointOnPath(loop, loop.x.length + 7)).toEqual(pointOnPath(loop, 7));
  });
});

describe('a formation', () => {
  const formation = (row, path = '50,0 50,100') =>
    readFormation(readPath(span(path)), readRow(span(row), FORMATION_KEYS).settings, 240);
  const starts = (row) => formation(row).map((flight) => [takeOff(flight).x, takeOff(flight).y, flight.delay]);

  test.each([
    [
      'count=2 every=0.5',
      [
        [50, 0, 0],
        [50, 0, 30],
      ],
    ],
    [
      'count=3 form=vee gap=10 x=100',
      [
        [90, -8, 0],
        [100, 0, 0],
        [110, -8, 0],
      ],
    ],
    [
      'count=2 form=ring gap=10',
      [
        [50, -10, 0],
        [50, 10, 0],
      ],
    ],
    [
      'side=both y=5',
      [
        [50, 5, 0],
        [190, 5, 0],
      ],
    ],
  ])('%s starts in place', (row, expected) => expect(starts(row)).toEqual(expected));

  test('dives at where the target was when the path ended', () => {
    const [flight] = formation('', '50,0 50,20 dive');
    const flyer = takeOff(flight);
    const target = { x: 200, y: 200 };
    let nearest = Infinity;
    while (flyer.age < 200) {
      fly(flyer, flight, flyer.age < 20 ? target : { x: 0, y: 0 });
      nearest = Math.min(nearest, distance(flyer, target));
    }
    expect(nearest).toBeLessThan(2);
  });
});

test('a timeline takes seconds, minutes and steps in any order, and plays each cue on its tick', () => {
  const { header } = readSections({ name: 'a', text: '1:01.5 late\n2 first\n+0 second\n+0.5 third' });
  const cues = readTimeline(header, ({ text }, tick) => [{ tick, text }]);
  const played = [];
  for (let tick = 0; tick < 4000; tick++) playTimeline(cues, tick, ({ text }) => played.push(`${tick} ${text}`));
  expect(played).toEqual(['120 first', '120 second', '150 third', '3690 late']);
});

test('a fight goes through its attacks by damage or by time, then falls', () => {
  const plan = {
    restTicks: 2,
    fallTicks: 3,
    attacks: [
      { health: 2, ticks: 50 },
      { health: 99, ticks: 4 },
    ],
  };
  const fight = startFight(plan);
  const news = [];
  for (let tick = 1; tick < 30; tick++) {
    if (fight.phase === 'attacking') fight.health--;
    const latest = stepFight(fight, plan);
    if (latest) news.push(`${tick} ${latest}`);
  }
  expect(news).toEqual(['2 began', '4 broken', '6 began', '10 outlasted', '13 gone']);
});

test('an item goes to the nearest collector within reach, or falls and is lost', () => {
  const items = [
    { kind: 'near', x: 28, y: 90, vy: 0 },
    { kind: 'far', x: 200, y: 0, vy: -1 },
  ];
  const ships = [
    { x: 0, y: 100 },
    { x: 50, y: 100 },
  ];
  const taken = [];
  for (let tick = 0; tick < 300; tick++) {
    stepItems(items, ships, { fallSpeed: 1, magnetRadius: 40, bottom: 200 }, ({ kind }, { x }) =>
      taken.push([kind, x]),
    );
  }
  expect([taken, items]).toEqual([[['near', 50]], []]);
});
