import fc from 'fast-check';
import { Gfx, picture, rasterise, Session } from 'tamaya';
import { forbidInexact, play, syncTest } from 'tamaya/testing';
import { describe, expect, test } from 'vitest';
import bugs from './bugs.ts';
import inertia from './inertia.ts';
import jumper from './jumper.ts';
import ship from './ship.ts';

const after = (game, script, start = {}) => play(new Session(game, start), script);
const playerAfter = (game, script) => after(game, script).summary().player;
const colourAt = ({ pixels, width }, x, y) => `#${Buffer.from(pixels.buffer, (y * width + x) * 4, 3).toString('hex')}`;

function textsOf(session) {
  const texts = [];
  const gfx = Object.assign(new Gfx(320, 320, session.rules.sprites), {
    text: (words) => texts.push(words),
    effects() {},
  });
  session.rules.draw(session.state, gfx, session);
  return texts.join('\n');
}

describe.each([
  [ship, 240, 240, 33, { x: 120, y: 208 }],
  [inertia, 320, 240, 20, { x: 100, y: 100 }],
  [jumper, 320, 240, 30, { x: 30, y: 200 }],
  [bugs, 240, 320, 30, { x: 120, y: 292 }],
])('$0.id', (game, width, height, ticksPerSecond, player) => {
  test('has its screen, tick rate and starting place', () => {
    const session = new Session(game);
    expect(picture(game, session)).toMatchObject({ width, height });
    expect(session.ticksPerSecond).toBe(ticksPerSecond);
    expect(session.summary()).toMatchObject({ player, score: 0, outcome: 'playing' });
  });

  test('is deterministic and keeps the player on the screen, whatever is pressed', () => {
    const held = fc.array(fc.tuple(fc.nat(127), fc.integer({ min: 1, max: 70 })), { maxLength: 10 });
    fc.assert(
      fc.property(fc.nat(), held, (seed, stretches) => {
        const inputs = stretches.flatMap(([input, ticks]) => Array(ticks).fill(input));
        forbidInexact(() => syncTest(game, inputs, { seed }));
        const session = new Session(game, { seed });
        return inputs.every((input) => {
          session.advance(input);
          const { x, y } = session.summary().player;
          return x >= 0 && x <= width && y >= 0 && y <= height;
        });
      }),
      { numRuns: 15 },
    );
  });
});

describe('ship', () => {
  test('moves 4 px a tick on each axis, and stops with its edge at the edge of the screen', () => {
    expect(playerAfter(ship, 'right+up*5')).toEqual({ x: 140, y: 188 });
    expect(playerAfter(ship, 'left+down*60')).toEqual({ x: 8, y: 232 });
    expect(playerAfter(ship, 'right+up*60')).toEqual({ x: 232, y: 8 });
  });

  test('fires a grey 2×2 bullet above its nose on every tick, which rises 8 px a tick and goes past the top', () => {
    const session = after(ship, 'fire*3');
    expect(session.state.bullets).toEqual([183, 191, 199].map((y) => ({ x: 120, y, width: 2, height: 2 })));
    const screen = picture(ship, session);
    expect([118, 119, 120, 121].map((x) => colourAt(screen, x, 199))).toEqual([
      '#000000',
      '#888888',
      '#888888',
      '#000000',
    ]);
    expect(play(session, 'idle*24').state.bullets).toHaveLength(1);
    expect(play(session, 'idle').state.bullets).toEqual([]);
  });

  test('scores 10 for a shot enemy, and is lost on touching one', () => {
    const session = new Session(ship);
    session.state.enemies.push({ x: 120, y: 100, width: 16, height: 16 }, { x: 120, y: 50, width: 16, height: 16 });
    expect(play(session, 'fire idle*20').summary()).toMatchObject({ score: 10, outcome: 'playing' });
    expect(play(session, 'idle*40').summary()).toMatchObject({ score: 10, outcome: 'lost', lives: 0, tick: 48 });
  });

  test('sends 16×16 enemies at random, but none that can reach the ship in the first 2 seconds', () => {
    const seeds = Array.from({ length: 40 }, (_, seed) => seed);
    for (const seed of seeds) expect(after(ship, 'up*66', { seed }).state.enemies).toEqual([]);
    const firsts = seeds.map((seed) => after(ship, 'idle*130', { seed }).state.enemies[0]).filter(Boolean);
    expect(firsts[0]).toMatchObject({ width: 16, height: 16 });
    expect(new Set(firsts.map(({ x }) => x)).size).toBeGreaterThan(30);
  });
});

describe('inertia', () => {
  test('moves 30 px in five ticks and coasts 20 more, on each axis', () => {
    expect(playerAfter(inertia, 'right+up*5')).toEqual({ x: 130, y: 70 });
    expect(playerAfter(inertia, 'right+up*5 idle*20')).toEqual({ x: 150, y: 50 });
  });

  test('goes no faster than 10, and both keys count as neither', () => {
    expect(playerAfter(inertia, 'right*8').x).toBe(160);
    expect(playerAfter(inertia, 'right*5 left+right*20').x).toBe(150);
  });

  test('bomb switches to 5 px a tick with no coasting, once for each press, and back', () => {
    expect(playerAfter(inertia, 'bomb*4 right*5 idle*9').x).toBe(125);
    expect(playerAfter(inertia, 'bomb idle bomb right*5').x).toBe(130);
  });

  test('shows the mode and both speeds', () => {
    expect(textsOf(after(inertia, 'right*2 right+up'))).toMatch(/inertia\nSpeed x: 6\nSpeed y: -2/);
    expect(textsOf(after(inertia, 'bomb'))).toMatch(/direct/);
  });
});

describe('jumper', () => {
  test('walks 3 px a tick', () => {
    expect(playerAfter(jumper, 'right*10 left*3')).toEqual({ x: 51, y: 200 });
  });

  test('jumps at 8 px a tick, peaks at y = 132 on tick 16, and stops on landing', () => {
    const heights = [1, 2, 15, 16, 17, 18, 32, 33, 40].map((ticks) => playerAfter(jumper, `fire idle*${ticks - 1}`).y);
    expect(heights).toEqual([192, 184.5, 132.5, 132, 132, 132.5, 192, 200, 200]);
  });

  test('cannot jump in the air, and jumps again once it has landed', () => {
    expect(playerAfter(jumper, 'fire*16').y).toBe(132);
    expect(playerAfter(jumper, 'fire*34').y).toBe(192);
  });

  test('is drawn 20 px tall, standing on its feet', () => {
    const screen = picture(jumper, new Session(jumper));
    const rows = [179, 180, 199, 200].map((y) => colourAt(screen, y < 190 ? 30 : 27, y));
    expect(rows).toEqual(['#4488cc', '#ee3333', '#222233', '#33bb44']);
  });

  test('collects a coin, which then moves', () => {
    expect(after(jumper, 'right*63 fire idle*16').summary().score).toBe(1);
  });
});

describe('bugs', () => {
  const enemy = (x, y, hitPoints = 2) => ({ x, y, radius: 8, hitPoints });
  const parked = { ...bugs.content, enemy: { ...bugs.content.enemy, speed: 0 } };
  function among(enemies, content = parked) {
    const session = new Session(bugs, { content });
    session.state.enemies = [...enemies, enemy(8, 8)];
    return session;
  }

  test('has 10 hit points, and moves 2 px a tick, sideways only, within the screen', () => {
    expect(after(bugs, 'right+up*10').summary()).toMatchObject({ lives: 10, player: { x: 140, y: 292 } });
    expect(play(among([]), 'left*99').summary().player.x).toBe(8);
    expect(play(among([]), 'right*99').summary().player.x).toBe(232);
  });

  test('shoots every 20 ticks, and bullets rise 6 px a tick', () => {
    expect(play(among([]), 'fire*20').state.bullets).toHaveLength(1);
    expect(play(among([]), 'fire*21').state.bullets.map(({ y }) => y)).toEqual([164, 284]);
  });

  test('has at most 5 bullets in flight', () => {
    const slowBullets = { ...parked, bullet: { ...parked.bullet, speed: 1 } };
    expect(play(among([], slowBullets), 'fire*200').state.bullets).toHaveLength(5);
  });

  test('starts 10 enemies of 2 hit points in the upper half, which descend 2 px a tick', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { enemies } = new Session(bugs, { seed }).state;
        expect(enemies.filter(({ y, hitPoints }) => y >= 0 && y < 160 && hitPoints === 2)).toHaveLength(10);
        expect(after(bugs, 'idle', { seed }).state.enemies.map(({ y }) => y)).toEqual(enemies.map(({ y }) => y + 2));
      }),
    );
  });

  test('brings an enemy that leaves the bottom back at the top, somewhere else', () => {
    const session = play(among([enemy(20, 326)], bugs.content), 'idle*2');
    expect(session.state.enemies[0].y).toBe(-8);
    expect(session.state.enemies[0].x).not.toBe(20);
  });

  test('collides as circles of radius 8, and a hit costs both sides one point', () => {
    expect(play(among([enemy(132, 280)]), 'idle').state.lives).toBe(10);
    const { state } = play(among([enemy(135.9, 292)]), 'idle');
    expect([state.lives, state.enemies[0].hitPoints]).toEqual([9, 1]);
  });

  test('spends a bullet on one enemy, and scores it on the second hit', () => {
    const session = play(among([enemy(120, 200), enemy(120, 200)]), 'fire*20');
    expect(session.state.bullets).toEqual([]);
    expect(session.state.enemies.map(({ hitPoints }) => hitPoints)).toEqual([1, 2, 2]);
    expect(play(session, 'fire*20').summary().score).toBe(1);
    expect(textsOf(session)).toBe('Killed: 1/10');
  });

  test('is safe for 20 ticks after a hit, and translucent on alternate ones', () => {
    const session = among([enemy(135, 292, 99)]);
    const seen = Array.from({ length: 22 }, () => {
      session.advance();
      return [session.state.lives, colourAt(picture(bugs, session, { effects: false }), 116, 293)];
    });
    expect(seen.map(([lives]) => lives)).toEqual([...Array(21).fill(9), 8]);
    expect(seen.slice(0, 4).map(([, colour]) => colour === '#44cc44')).toEqual([true, false, true, false]);
  });

  test('shows health as a 50×5 red-on-white bar', () => {
    const session = new Session(bugs);
    session.state.lives = 4;
    const screen = picture(bugs, session);
    const count = (colour) =>
      screen.pixels.filter((_, at) => at > 240 * 305 && at % 240 < 99 && colourAt(screen, at, 0) === colour).length;
    expect([count('#ee3333'), count('#ffffff')]).toEqual([20 * 5, 30 * 5]);
  });

  test('is lost at 0 hit points, and won when all are killed', () => {
    expect(play(among([enemy(120, 292, 99)]), 'idle*999').summary()).toMatchObject({ outcome: 'lost', lives: 0 });
    const session = new Session(bugs, { content: parked });
    for (const each of session.state.enemies) each.x = 120;
    expect(play(session, 'fire*999').summary()).toMatchObject({ outcome: 'won', score: 10 });
  });

  test.each([
    ['lost', '#ee3333'],
    ['won', '#ffffff'],
  ])('dims the screen under its words when %s', (outcome, colour) => {
    const gfx = new Gfx(240, 320);
    gfx.clear('#646464');
    bugs.drawEnding(gfx, { outcome }, '');
    const screen = rasterise(gfx);
    expect(new Set(Array.from(screen.pixels, (_, at) => colourAt(screen, at, 0)))).toEqual(
      new Set(['#282828', colour]),
    );
  });

  test('blinks the prompt on a ruled title screen', () => {
    const title = (time, prompt) => {
      const gfx = new Gfx(240, 320, bugs.sprites);
      bugs.drawTitle(gfx, { time }, prompt);
      return rasterise(gfx);
    };
    const shows = (time) => title(time, 'Go').pixels.join() !== title(time, '').pixels.join();
    expect([0, 25, 30].map(shows)).toEqual([true, false, true]);
    expect(colourAt(title(0, ''), 0, 8)).not.toBe(colourAt(title(0, ''), 0, 9));
  });
});
