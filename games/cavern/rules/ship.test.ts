import { input } from 'tamaya';
import { play } from 'tamaya/testing';
import { describe, expect, test } from 'vitest';
import { eventsOf, fly, kindsOf, section, until } from '../fixtures/flight.ts';

const position = (run) => run.summary().player;

describe('steering', () => {
  test('the world scrolls 1 px a tick, and the ship rests with its left edge 20 px in', () => {
    const run = play(fly([]), 'idle*100');
    expect(run.state.scroll).toBe(100);
    expect(position(run)).toEqual({ x: 20 + 16, y: 114 });
  });

  test('right goes as far as the middle; on release the ship hangs over the ground until it is at rest', () => {
    const run = play(fly([]), 'right*200');
    expect(position(run).x).toBe(160);
    const overGround = run.state.ship.x;
    expect(play(run, 'idle*124').state.ship.x).toBe(overGround);
    expect(position(play(run, 'idle*50')).x).toBe(36);
  });

  test('left has no effect of its own', () => {
    expect(play(fly([]), 'left*9 right+left*40 left*20').state).toEqual(play(fly([]), 'idle*9 right*40 idle*20').state);
  });

  test('up and down move 1.5 px a tick, and the top stops at y = 20', () => {
    expect(position(play(fly([]), 'down*10')).y).toBe(129);
    expect(position(play(fly([]), 'up*10')).y).toBe(99);
    expect(position(play(fly([]), 'up*200')).y).toBe(20 + 6);
  });
});

describe('fuel', () => {
  test.each([
    [1, 2550],
    [2, 2040],
    [3, 1530],
  ])('a full tank on loop %i lasts %i ticks', (loop, ticks) => {
    const run = play(fly([], { loop }), `idle*${ticks - 1}`);
    expect(run.summary().fuel).toBeGreaterThan(0);
    expect(play(run, 'idle').summary().fuel).toBe(0);
  });

  test('the alarm starts below 30%, and repeats', () => {
    const run = fly([]);
    expect(until(run, 'lowFuel').tick).toBe(2550 * 0.7 + 1);
    expect(eventsOf(play(run, 'idle*100'), 'lowFuel').length).toBeGreaterThan(2);
  });

  test('an empty ship ignores steering and sinks at half speed', () => {
    expect(position(play(fly([]), 'idle*2550 up+right*20'))).toEqual({ x: 36, y: 114 + 15 });
  });

  test('an empty ship crashes even where the map has no floor', () => {
    const run = fly([section(400, [[0, 25, '.'.repeat(400)]])]);
    expect(position(play(run, 'down*200')).y).toBe(218);
    expect(until(run, 'death').tick).toBe(2550);
  });
});

describe('crashing', () => {
  test('terrain costs a life and bursts the ship in three sparks', () => {
    const run = fly([]);
    until(run, 'death', input(['down']));
    expect(run.state.lives).toBe(2);
    expect(new Set(eventsOf(run, 'wreck').map(({ x }) => x)).size).toBe(3);
  });

  test.each([
    ['M', []],
    ['F', []],
    ['?', []],
    ['B', ['base']],
  ])('ramming %s costs a life, scores nothing and leaves %j', (cell, left) => {
    const run = fly([section(100, [[20, 12, cell]])]);
    until(run, 'death');
    expect(run.state).toMatchObject({ lives: 2, score: 0, clearedAt: null });
    expect(kindsOf(run)).toEqual(left);
  });

  test.each([
    ['ufos', 'ufo', false],
    ['fireballs', 'fireball', true],
  ])('ramming one of the %s', (threat, kind, survives) => {
    const run = play(fly([section(400, [], { threat })]), 'idle*170');
    const enemy = run.state.enemies.findLast((enemy) => enemy.kind === kind);
    Object.assign(run.state.ship, { x: enemy.x, y: enemy.y });
    run.state.scroll = enemy.x - 100;
    run.advance();
    expect(run.state).toMatchObject({ lives: 2, score: 0 });
    expect(run.state.enemies.includes(enemy)).toBe(survives);
  });

  test('a near miss is a miss', () => {
    const squeeze = section(100, [
      [20, 10, '#'.repeat(20)],
      [20, 13, '#'.repeat(20)],
    ]);
    expect(play(fly([squeeze]), 'idle*400').state.lives).toBe(3);
    expect(play(fly([squeeze]), 'idle*200 down idle*9').state.lives).toBe(2);
  });

  test('the empty half of a slope is air', () => {
    const crashX = (cell) => until(fly([section(100, [[20, 12, cell]])]), 'death').x;
    expect(crashX('/')).toBeGreaterThan(crashX('#') + 2);
    expect(crashX('\\')).toBe(crashX('#'));
  });
});
