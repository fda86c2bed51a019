import { input, Session } from 'tamaya';
import { play } from 'tamaya/testing';
import { describe, expect, test } from 'vitest';
import { eventsOf, fly, flyOnly, kindsOf, section, until } from '../fixtures/flight.ts';
import cavern from '../game.ts';
import { sweepTerrain } from '../stage/terrain.ts';

const FIRE = input(['fire']);
const DOWN = input(['down']);

describe('lives', () => {
  test('180 ticks after a crash, play resumes at the checkpoint with its objects and a full tank', () => {
    const run = fly([section(10), section(100, [[30, 12, 'M']])]);
    until(play(run, 'idle*100'), 'explosion', FIRE);
    until(run, 'death', DOWN);
    expect(play(run, 'fire*179').state).toMatchObject({ crashedAt: expect.any(Number), shots: [] });
    play(run, 'idle');
    expect(run.summary()).toMatchObject({ lives: 2, score: 50, fuel: 1, section: 2, player: { x: 36, y: 114 } });
    expect([run.state.scroll, kindsOf(run)]).toEqual([80, ['rocket']]);
  });

  test('with no life left, the game is lost instead', () => {
    const run = fly([]);
    for (let life = 0; life < 3; life++) until(run, 'death', DOWN);
    expect(play(run, 'idle*179').summary()).toMatchObject({ outcome: 'playing', lives: 0 });
    expect(play(run, 'idle').outcome).toBe('lost');
    expect(eventsOf(run, 'gameOver')).toHaveLength(1);
  });

  test('there is one more at 10,000 points, and only one', () => {
    const run = fly([section(100, [[20, 12, 'M...M...M...M']])]);
    const livesAfterHitFrom = (score) => {
      run.state.score = score;
      until(run, 'explosion', FIRE);
      return run.state.lives;
    };
    expect([9900, 9950, 10_000, 19_950].map(livesAfterHitFrom)).toEqual([3, 4, 4, 4]);
  });
});

describe('the base', () => {
  const cleared = (start) => {
    const run = flyOnly([section(5), section(20, [[15, 12, 'B']])], start);
    until(play(run, 'idle*45'), 'clear', FIRE);
    return run;
  };

  test('is worth 800 once, and 300 ticks later the next loop starts from section 1', () => {
    const run = cleared();
    expect(play(run, 'fire*299').summary()).toMatchObject({ score: 800, loop: 1, section: 2 });
    expect(play(run, 'idle').summary()).toMatchObject({ score: 800, loop: 2, section: 1, fuel: 1, lives: 3 });
    expect(run.state.scroll).toBe(0);
  });

  test('after loop 3 the tank stays at 1,530 ticks', () => {
    expect(play(cleared({ loop: 3 }), 'idle*300').state).toMatchObject({ loop: 4, fuel: 1530 });
  });

  test.each([0, 200])('a crash from %i ticks after it falls costs nothing and restarts nothing twice', (wait) => {
    const run = play(cleared(), `idle*${wait} down*${299 - wait}`);
    expect(run.state).toMatchObject({ loop: 1, lives: 3, crashedAt: expect.any(Number) });
    expect(play(run, 'idle').state).toMatchObject({ loop: 2, scroll: 0, crashedAt: null });
    expect(play(run, 'up*250').state).toMatchObject({ loop: 2, scroll: 250, lives: 3 });
  });

  test('can fall to a bomb from a ship that has since crashed', () => {
    const run = flyOnly([
      section(60, [
        [10, 24, 'B'],
        [8, 12, '#'],
      ]),
    ]);
    const { tick } = until(play(run, 'bomb'), 'clear');
    expect(run.state.crashedAt).toBeLessThan(tick);
    expect(play(run, 'idle*300').state).toMatchObject({ loop: 2, lives: 2, scroll: 0 });
  });

  test.each([7, 56])('comes round again as a last section of %i columns repeats without a seam', (columns) => {
    const run = flyOnly([section(9), section(columns, [[0, 24, '\\.B']])]);
    const { terrain } = run.content.course;
    const bases = new Set();
    const fall = (x) => sweepTerrain(terrain, { x, y: 204 }, { x: 0, y: 0, width: 4, height: 4 }, { x: 3, y: 16 });
    for (let x = 80; x < 2000; x++) {
      expect(fall(x + columns * 8)).toBe(fall(x));
      for (const enemy of play(run, 'idle').state.enemies) bases.add(enemy.x);
    }
    expect([...bases].slice(0, 5)).toEqual([0, 1, 2, 3, 4].map((lap) => 96 + lap * columns * 8));
    expect(run.summary()).toMatchObject({ section: 2, lives: 3 });
  });
});

test('the options choose the first section and loop', () => {
  expect(new Session(cavern, { options: { stage: 4, loop: 2 } }).summary()).toMatchObject({ section: 4, loop: 2 });
  const content = fly([]).source;
  expect(() => new Session(cavern, { content, options: { stage: 2 } })).toThrow('no section 2: this stage has 1');
});
