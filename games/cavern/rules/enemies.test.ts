import { input } from 'tamaya';
import { play } from 'tamaya/testing';
import { describe, expect, test } from 'vitest';
import { TUNING } from '../content/tuning.ts';
import { eventsOf, fly, kindsOf, section, until } from '../fixtures/flight.ts';

const FIRE = input(['fire']);
const UNHARMED = { bodies: { ...TUNING.bodies, ship: [{ x: 0, y: -16, width: 1, height: 1 }] } };
const silo = (threat = 'rockets') => section(100, [[40, 24, 'M']], { threat });
const aimed = (offset) => ({ tuning: { rocket: { ...TUNING.rocket, leastOffset: offset, mostOffset: offset } } });

describe('a rocket', () => {
  test.each([-40, 0, 40])('with offset %i launches when its climb would meet the ship', (offset) => {
    const run = fly([silo()], aimed(offset));
    const rocket = until(run, 'launch');
    const isDue = (shipX) => (rocket.x - shipX + offset) * 1.25 < rocket.y - 114;
    expect([isDue(run.state.ship.x - 2), isDue(run.state.ship.x - 1)]).toEqual([false, true]);
    expect(play(run, 'idle*20').state.enemies[0]).toMatchObject({ x: rocket.x, y: rocket.y - 25 });
  });

  test('hits or misses according to the seed', () => {
    const lives = Array.from({ length: 20 }, (_, seed) => play(fly([silo()], { seed }), 'idle*400').state.lives);
    expect(new Set(lives)).toEqual(new Set([2, 3]));
  });

  test.each(['none', 'ufos', 'fireballs'])('stays parked where the threat is %s', (threat) => {
    const run = play(fly([silo(threat)], { tuning: UNHARMED }), 'up*320');
    expect(run.state.enemies.find(({ kind }) => kind === 'rocket').y).toBe(208);
  });

  test('is worth 80 in flight', () => {
    const run = fly([silo()], aimed(-60));
    until(run, 'explosion', FIRE);
    expect(run.state.score).toBe(80);
  });

  test('bursts on a roof, for no points', () => {
    const roofed = section(
      100,
      [
        [40, 24, 'M'],
        [39, 18, '####'],
      ],
      { threat: 'rockets' },
    );
    const run = fly([roofed], aimed(0));
    until(run, 'shatter');
    expect([run.state.score, kindsOf(run)]).toEqual([0, []]);
  });
});

describe('a tank', () => {
  test('gives 150 points and an eighth of a full tank', () => {
    const run = play(fly([section(200, [[100, 12, 'F']])]), 'idle*600');
    const { tick } = until(run, 'refuel', FIRE);
    expect(run.state).toMatchObject({ score: 150, fuel: 2550 - tick + 2550 / 8 });
  });

  test('fills no further than full', () => {
    const run = fly([section(100, [[20, 12, 'F']])]);
    until(run, 'refuel', FIRE);
    expect(run.summary().fuel).toBe(1);
  });
});

test('a mystery shows its value, which is 100 half the time and otherwise 200 or 300', () => {
  const run = fly([section(100, [[12, 12, '?']])]);
  const start = run.snapshot();
  const shares = {};
  for (let random = 0; random < 2000; random++) {
    run.restore({ ...start, random });
    const { value } = until(run, 'mystery', FIRE);
    expect(run.state.score).toBe(value);
    shares[value] = (shares[value] ?? 0) + 1 / 2000;
  }
  expect(shares).toEqual({ 100: expect.closeTo(0.5, 1), 200: expect.closeTo(0.25, 1), 300: expect.closeTo(0.25, 1) });
});

/** Each enemy that appears, with the scroll at which it did and every place that it has been on the screen. */
function watch(threat, ticks) {
  const run = fly([section(400, [[2, 1, 'S']], { threat })], { tuning: UNHARMED });
  const seen = new Map();
  while (run.tick < ticks) {
    run.advance();
    const { scroll, enemies } = run.state;
    for (const enemy of enemies) {
      if (!seen.has(enemy)) seen.set(enemy, { scroll, path: [] });
      seen.get(enemy).path.push({ x: enemy.x - scroll, y: enemy.y });
    }
  }
  return [...seen.values()];
}

describe('UFOs', () => {
  test('come every 160 px, and weave 34 px each way', () => {
    const ufos = watch('ufos', 700);
    expect(ufos.map(({ scroll }) => scroll)).toEqual([160, 320, 480, 640]);
    const heights = ufos[0].path.map(({ y }) => y);
    expect(Math.max(...heights) - Math.min(...heights)).toBeCloseTo(68, 0);
  });

  test('are worth 100', () => {
    const run = fly([section(400, [], { threat: 'ufos' })]);
    until(run, 'explosion', FIRE);
    expect(run.state).toMatchObject({ score: 100, lives: 3 });
  });

  test.each([
    ['fireballs', false],
    ['none', true],
  ])('when a section with threat %s begins, remain: %s', (threat, remain) => {
    const run = play(fly([section(25, [], { threat: 'ufos' }), section(100, [], { threat })]), 'idle*199');
    expect(kindsOf(run)).toEqual(['ufo']);
    expect(kindsOf(play(run, 'idle')).includes('ufo')).toBe(remain);
  });
});

describe('fireballs', () => {
  test('come every 32 px, at random heights and 4 px a tick', () => {
    const fireballs = watch('fireballs', 200);
    expect(fireballs.map(({ scroll }) => scroll)).toEqual([32, 64, 96, 128, 160, 192]);
    expect(new Set(fireballs.map(({ path }) => path[0].y)).size).toBe(6);
    const { path } = fireballs[0];
    expect(path[10]).toEqual({ x: path[0].x - 40, y: path[0].y });
  });

  test('absorb shots unharmed', () => {
    const tuning = { fireball: { ...TUNING.fireball, highest: 114, lowest: 114 } };
    const run = play(fly([section(400, [], { threat: 'fireballs' })], { tuning }), 'idle*40 fire idle*20');
    expect(eventsOf(play(run, 'idle*14'), 'hit')).toHaveLength(1);
    expect([run.state.score, run.state.shots, kindsOf(run)]).toEqual([0, [], ['fireball', 'fireball']]);
  });
});
