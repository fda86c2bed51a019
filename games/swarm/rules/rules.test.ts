import { distance, input, Random, Session } from 'tamaya';
import { decodeReplay, encodeReplay, verifyReplay } from 'tamaya/replay';
import { play, syncTest } from 'tamaya/testing';
import { describe, expect, test } from 'vitest';
import { findUnsafeState } from '../../../src/testing/unsafe-state.ts';
import { songs } from '../content/audio/index.ts';
import game from '../game.ts';
import { PRACTICE_POINTS } from '../practice.ts';
import { preview } from '../preview.ts';
import { multiplierOf } from './score.ts';

const stageOf = (text) => ({ ...game.content, stages: [{ name: 'test', text }] });
const QUIET = stageOf('[timeline]\n600 gnat fall');
const quiet = (options) => new Session(game, { content: QUIET, options });
const withWaves = (rows, options) =>
  new Session(game, { content: stageOf(`[paths]\nstay: 120,100\n[timeline]\n${rows}\n600 gnat fall`), options });
const shipOf = (session) => session.state.ships[0];
const heard = (session) => session.events.map(({ name }) => name);

function hit(session) {
  shipOf(session).shield = 0;
  session.state.bullets.add('orb-pink', shipOf(session), 0, 0);
  return play(session, 'idle');
}

function until(session, done, held = 0) {
  while (session.outcome === 'playing' && !done(session.state)) session.advance(held);
  return session;
}

describe('the ship', () => {
  const travel = (script, options) => distance(shipOf(quiet()), shipOf(play(quiet(options), script)));

  test('is no faster on a diagonal, half as fast focused, and stops dead unless inertia is on', () => {
    expect(travel('up+left*10')).toBeCloseTo(travel('left*10'));
    expect(travel('left+focus*10')).toBeCloseTo(travel('left*10') / 2);
    expect(travel('left*10 idle*20')).toBe(travel('left*10'));
    expect(travel('left*10 idle*20', { inertia: true })).toBeGreaterThan(travel('left*10', { inertia: true }) + 5);
    expect(travel('left*10', { ship: 'tiger' })).toBeGreaterThan(travel('left*10'));
  });

  test("follows a finger's movement, as far as the edge", () => {
    const session = quiet();
    session.advance(input([], 12.5, -3));
    expect(session.summary().player).toEqual({ x: 132.5, y: 273 });
    session.advance(input(['focus'], 4, 0));
    expect(session.summary().player.x).toBe(134.5);
    for (let tick = 0; tick < 10; tick++) session.advance(input([], 30, 0));
    expect(session.summary().player.x).toBe(232);
  });

  test('fires narrower when focused, and does more damage from close in', () => {
    const width = (script) => Math.max(...play(quiet(), script).state.shots.map(({ x }) => x - 120));
    expect(width('fire+focus*30')).toBeLessThan(width('fire*30') / 2);
    const left = (climb) =>
      play(withWaves('0 stag stay fire=none', { ship: 'tiger' }), `${climb} fire*80`).state.enemies[0].health;
    expect(300 - left('up*45')).toBeGreaterThan((300 - left('idle')) * 1.3);
  });

  test('is saved by a bomb 8 ticks late, but not 9', () => {
    expect(shipOf(play(hit(quiet()), 'idle*7 bomb idle*20'))).toMatchObject({ lives: 3, bombs: 2 });
    expect(shipOf(play(hit(quiet()), 'idle*8 bomb idle*20'))).toMatchObject({ lives: 2, bombs: 3 });
  });

  test('on Easy is saved by its bombs, all at once, and then no more', () => {
    const session = play(hit(quiet({ difficulty: 'easy' })), 'idle*200');
    expect(shipOf(session)).toMatchObject({ lives: 5, bombs: 0 });
    expect(shipOf(play(hit(session), 'idle*20'))).toMatchObject({ lives: 4, bombs: 3 });
  });

  test('clears the bullets when it dies, and comes back shielded', () => {
    const session = quiet();
    session.state.bullets.add('orb-pink', { x: 20, y: 50 }, 0, 0);
    expect(play(hit(session), 'idle*8').state.bullets.count).toBe(0);
    until(session, ({ ships }) => ships[0].phase === 'flying');
    session.state.bullets.add('orb-pink', shipOf(session), 0, 0);
    expect(shipOf(play(session, 'idle*180')).lives).toBe(2);
    expect(shipOf(play(session, 'idle*30')).lives).toBe(1);
  });

  test('raises a capped multiplier by grazing, which then decays', () => {
    const session = quiet();
    const graze = (count) => {
      for (let bullet = 0; bullet < count; bullet++) session.state.bullets.add('orb-pink', { x: 130, y: 276 }, 0, 0);
      return multiplierOf(shipOf(play(session, 'idle*2')), session.content);
    };
    expect([graze(7), graze(1), graze(500)]).toEqual([1, 2, 8]);
    expect(multiplierOf(shipOf(play(session, 'idle*900')), session.content)).toBe(1);
  });

  test.each([
    ['power', { power: 1 }],
    ['bomb', { bombs: 4 }],
    ['life', { lives: 4 }],
    ['score', { score: 300 }],
  ])('collects the %s item that an enemy drops', (item, gain) => {
    expect(shipOf(play(withWaves(`0 gnat stay fire=none drop=${item}`), 'fire*300'))).toMatchObject(gain);
  });
});

describe('enemies', () => {
  const fired = (row, script = '') =>
    heard(play(withWaves(`1.5 ${row} fire=ripple`), `${script} idle*170`)).includes('enemyShot');

  test('hold their fire off screen, at point-blank range, and on the ground once passed', () => {
    expect(fired('wasp stay')).toBe(true);
    expect(fired('wasp stay y=-10')).toBe(false);
    expect(fired('wasp stay', 'up*65')).toBe(false);
    expect(fired('wasp stay x=30', 'up*95')).toBe(true);
    expect(fired('snail stay x=30', 'up*95')).toBe(false);
  });

  test.each([
    ['stag', 1],
    ['wasp', 2],
  ])('a dying %s leaves %i of a near bullet and a far one', (kind, left) => {
    const session = play(withWaves(`0 ${kind} stay fire=none`), 'idle*2');
    for (const x of [90, 20]) session.state.bullets.add('orb-pink', { x, y: 100 }, 0, 0);
    session.state.enemies[0].health = 0;
    expect(play(session, 'idle*2').state.bullets.count).toBe(left);
  });

  test('fire bullets that do not split beside a ship', () => {
    const shell = '<bullet><speed>0</speed><action><wait>5</wait><fire><bullet/></fire></action></bullet>';
    const pattern = `[pattern shell]\n<bulletml><action label="top"><fire>${shell}</fire></action></bulletml>`;
    const bulletsWith = (gap) => {
      const content = stageOf(`[paths]\nstay: 120,100\n[timeline]\n0 wasp stay fire=shell\n${pattern}`);
      const session = until(new Session(game, { content }), ({ bullets }) => bullets.count > 0);
      shipOf(session).y = 100 + gap;
      return play(session, 'idle*7').state.bullets.count;
    };
    expect([bulletsWith(20), bulletsWith(24)]).toEqual([1, 2]);
  });

  test('cannot be killed off screen, even by a bomb', () => {
    expect(play(withWaves('0 gnat stay y=-2'), 'fire*40 bomb fire*100').state.tally.kills).toBe(0);
  });
});

describe('a boss', () => {
  const fighting = (attack) =>
    until(new Session(game, { options: { stage: 1, attack } }), ({ boss }) => boss?.phase === 'attacking');

  test('loses a limb, and its fire, to shots', () => {
    const session = fighting(3);
    shipOf(session).shield = 1000;
    session.state.boss.limbs[0].health = 1;
    until(session, ({ boss }) => boss.limbs[0].health <= 0, input(['fire']));
    expect(heard(session)).toContain('partBreak');
    expect(session.state.boss.limbs.slice(0, 2).map(({ gun }) => gun?.pattern)).toEqual([undefined, 'scythe']);
  });

  test('holds its fire at point-blank range, but soon kills a ship that stays there', () => {
    const session = fighting(4);
    const { boss } = session.state;
    for (const limb of boss.limbs) limb.gun = undefined;
    Object.assign(shipOf(session), { x: boss.x, y: boss.y + 40 });
    expect(play(session, 'idle*74').state.bullets.count).toBe(0);
    expect(shipOf(session).phase).toBe('flying');
    expect(shipOf(play(session, 'idle')).phase).toBe('struck');
  });

  test('pays a bounty if it is shot down, and none if it is outlasted', () => {
    const paid = (change) => {
      const session = fighting(5);
      Object.assign(session.state.boss, change);
      return heard(until(session, () => heard(session).includes('bossDeath'))).includes('bounty');
    };
    expect([paid({ health: 0 }), paid({ age: 9999 })]).toEqual([true, false]);
  });

  test('turns its bullets into score as it falls, and that wins the practice', () => {
    const session = play(fighting(4), 'idle*60');
    const { count } = session.state.bullets;
    session.state.boss.health = 0;
    play(session, 'idle');
    expect(session.state.bullets.count).toBe(0);
    expect(session.events.find(({ name }) => name === 'points').value).toBe(count * 10);
    expect(until(session, () => false).outcome).toBe('won');
  });

  test('can be practised at each of 30 differently named attacks', () => {
    const points = PRACTICE_POINTS.filter(({ options }) => options.attack);
    expect(new Set(points.map(({ name }) => name)).size).toBe(30);
    for (const { name, options } of points) {
      const { state, content } = play(new Session(game, { options }), 'idle');
      expect(name).toContain(content.bosses[state.boss.plan].attacks[state.boss.attack].name);
    }
    expect(() => new Session(game, { options: { stage: 1, attack: 6 } })).toThrow('There is no attack 6: there are 5.');
  });
});

describe('a run', () => {
  function out(options) {
    const session = quiet(options);
    Object.assign(shipOf(session), { lives: 1, score: 5000 });
    return play(hit(session), 'fire*10');
  }

  test('continues on a fresh press, with the score reset', () => {
    expect(play(out(), 'idle fire*100').summary()).toMatchObject({ lives: 0, outcome: 'playing' });
    expect(play(out(), 'idle*100 fire').summary()).toMatchObject({ lives: 3, score: 0 });
    expect(play(out(), 'fire*700').summary()).toMatchObject({ outcome: 'lost' });
    expect(play(out({ mode: 'daily' }), 'idle*100 fire').outcome).toBe('lost');
  });

  test('lets a player who is out rejoin for as long as the other flies', () => {
    expect(play(out({ players: 2 }), 'idle*1000 bomb').summary()).toMatchObject({ lives: 6, outcome: 'playing' });
  });

  test('of the day lasts two minutes, and differs by seed', () => {
    const daily = (seed) => new Session(preview, { seed, options: { mode: 'daily' } });
    expect(daily(20270104).state.legs).toEqual(daily(20270104).state.legs);
    expect(daily(20270104).state.legs).not.toEqual(daily(20270105).state.legs);
    expect(until(daily(20270104), () => false).summary()).toMatchObject({ tick: 7200, outcome: 'won' });
  });

  test('survives snapshots', () => {
    const start = { options: { stage: 4, attack: 2, players: 2 } };
    syncTest(game, 'fire*200 left+fire*30 bomb fire*200', start);
    expect(findUnsafeState(play(new Session(game, start), 'fire*300').state)).toBeUndefined();
  });

  test('through the whole campaign, by two players on touch with continues, verifies and rewinds', () => {
    const session = new Session(game, { options: { players: 2 } });
    const random = new Random(5);
    const finger = (ship) => {
      const goal = session.state.boss?.x ?? 120;
      const bomb = ship.lives === 0 && session.tick % 20 === 0;
      return input(
        bomb ? ['bomb'] : ['fire'],
        (goal - ship.x) / 30 + random.between(-3, 3),
        (270 - ship.y) / 30 + random.between(-2, 2),
      );
    };
    let continues = 0;
    let midway: unknown;
    while (session.outcome === 'playing') {
      const wasOut = shipOf(session).lives === 0;
      session.advance(...session.state.ships.map(finger));
      if (wasOut && shipOf(session).lives > 0) continues++;
      if (session.tick === 20_000) midway = session.summary();
    }
    expect(session.summary()).toMatchObject({ outcome: 'won', stage: 5 });
    expect(game.music(session.state, { ...session, time: session.tick })).toBe(songs.ending);
    expect(continues).toBeGreaterThan(0);
    const replay = decodeReplay(encodeReplay(session.toReplay()), game);
    expect(verifyReplay(game, replay)).toEqual({ ok: true, summary: session.summary() });
    session.seek(20_000);
    expect(session.summary()).toEqual(midway);
  });
});

test.each([
  ['tuning.graze.perLevel', 0, /tuning.graze.perLevel must be a number/],
  ['tuning.difficulties.easy.lives', 1e6, /difficulties.easy.lives must be a whole number/],
  ['ships.tiger.levels', [], /ships.tiger.levels must be a list of 4/],
  ['enemies.gnat.gems', 1e8, /enemies.gnat.gems/],
  ['enemies.gnat.fire', 'sneeze', /Unknown pattern "sneeze"/],
  ['bullets.orb-pink', undefined, /bullets.orb-pink must be given/],
  ['patterns.spit', { tag: 'fire' }, /spit: This is not a pattern/],
  ['stages', [], /stages must be a list/],
])('content with a faulty %s is refused', (path, value, message) => {
  const content = structuredClone(game.content);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], content)[keys.at(-1)] = value;
  expect(() => new Session(game, { content })).toThrow(message);
});
