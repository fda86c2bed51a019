import fc from 'fast-check';
import { input } from 'tamaya';
import { play } from 'tamaya/testing';
import { expect, test } from 'vitest';
import { TUNING } from '../content/tuning.ts';
import { eventsOf, fly, kindsOf, section, until } from '../fixtures/flight.ts';

const FIRE = input(['fire']);

test('a shot flies straight ahead from mid-height, at 4 px a tick on the screen', () => {
  const run = play(fly([]), 'fire');
  const [shot] = run.state.shots;
  const before = shot.x - run.state.scroll;
  play(run, 'idle*10');
  expect([shot.x - run.state.scroll - before, shot.y]).toEqual([40, 114]);
  expect(play(run, 'idle*70').state.shots).toEqual([]);
});

test.each([
  ['fire', 'shots', 'shot', 4],
  ['bomb', 'bombs', 'bomb', 2],
])('%s repeats when held, and is limited however fast it is tapped', (button, list, event, most) => {
  expect(eventsOf(play(fly([]), `${button}*170`), event).length).toBeGreaterThan(most);
  expect(play(fly([]), `${button} idle `.repeat(10)).state[list]).toHaveLength(most);
});

test('a bomb arcs forward, then falls straight and sparks on the ground', () => {
  const run = play(fly([]), 'up*60 bomb idle*10');
  const [bomb] = run.state.bombs;
  expect(bomb.x).toBeGreaterThan(run.state.ship.x);
  expect(bomb.y).toBeGreaterThan(run.state.ship.y);
  const { x } = play(run, 'idle*30').state.bombs[0];
  expect(until(run, 'hit')).toMatchObject({ x, y: expect.closeTo(216 - 2) });
  expect(run.state.bombs).toEqual([]);
});

test('a bomb destroys what it lands on', () => {
  const run = play(fly([section(100, [[10, 24, 'M']])]), 'bomb idle*80');
  expect([run.state.score, kindsOf(run)]).toEqual([50, []]);
});

test('a shot is spent on the first thing in its path', () => {
  const run = play(fly([section(100, [[30, 12, 'MF']])]), 'fire idle*70');
  expect([run.state.score, kindsOf(run)]).toEqual([50, ['tank']]);
  expect(eventsOf(run, 'hit')).toHaveLength(1);
});

test('no shot passes a thin wall, at any speed', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 16 }), fc.nat(20), (speed, wait) => {
      const run = fly([section(60, [[20, 12, '#F']])], { tuning: { shot: { ...TUNING.shot, speed } } });
      expect(until(play(run, `idle*${wait}`), 'hit', FIRE).x).toBeCloseTo(160 - 3);
      expect(run.state.score).toBe(0);
    }),
    { numRuns: 30 },
  );
});

test('no shot passes between two tiles that meet at a corner', () => {
  const corner = section(60, [
    [20, 11, '#'],
    [21, 12, '#'],
  ]);
  const run = fly([corner]);
  run.state.ship.y = 112;
  expect(until(run, 'hit', FIRE).x).toBeLessThan(160);
});

test('a shot reaches into a slope as far as its face', () => {
  const sparkX = (cell) => until(fly([section(60, [[20, 12, cell]])]), 'hit', FIRE).x;
  // The shot spans y = 113 to 115 in a tile from 112 to 120.
  expect(['#', '/', '7', '\\', 'P'].map(sparkX)).toEqual([157, 162, 158, 157, 157].map((x) => expect.closeTo(x)));
});
