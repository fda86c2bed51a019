import { describe, expect, test } from 'vitest';
import { Random } from '../sim/random.ts';
import { Session } from '../sim/session.ts';
import { syncTest } from '../testing/index.ts';
import * as patterns from './index.ts';
import { patternPreview } from './preview.ts';

const { accel, aimed, Barrage, changeDirection, changeSpeed, compilePattern, compilePatterns, fan, fire } = patterns;
const { forever, pattern, repeat, ring, spiral, together, vanish, wait } = patterns;

const STYLES = {
  orb: { radius: 2 },
  needle: { radius: 1, facing: true },
  beam: { radius: 3, laser: { length: 100, warningTicks: 5, ticks: 50 } },
};
const ORIGIN = { x: 0, y: 0 };
const round = (number) => Math.round(number * 1000) / 1000 + 0;

function begin(source, settings, targets = [{ x: 0, y: 100 }]) {
  // Through JSON, as content is when it comes back from a replay.
  const bullets = new Barrage(STYLES, compilePatterns(JSON.parse(JSON.stringify({ source }))));
  const gun = bullets.emitter('source', ORIGIN, settings);
  const scene = { targets, random: new Random(1) };
  const play = (ticks = 1, at = ORIGIN) => {
    for (let tick = 0; tick < ticks; tick++) {
      bullets.step(scene);
      bullets.fire(gun, scene, at);
    }
    const seen = [];
    bullets.update(({ x, y, dx, dy, style }) => {
      const direction = round((Math.atan2(dx, -dy) * 180) / Math.PI + 360) % 360;
      seen.push({ x: round(x), y: round(y), direction: round(direction), speed: round(Math.hypot(dx, dy)), style });
    });
    return seen;
  };
  return { bullets, gun, play };
}

const column = (seen, field) => seen.map((bullet) => bullet[field]);

describe('the builder', () => {
  test.each([
    ['a ring', ring(4, { direction: 10 }), [10, 100, 190, 280]],
    ['a ring whose count is a sum', ring('2 + $rank * 3'), [180, 300, 60]],
    ['a fan', fan(3, 40), [160, 180, 200]],
    ['a fan of one, and of none', [fan(1, 40), fan(0, 40)], [180]],
    ['a spiral', spiral({ turn: 10, every: 2, arms: 2, times: 2, from: 0 }), [0, 180, 10, 190]],
    ["a sequence, from a volley's centre", [fan(2, 20), fire({ direction: { sequence: 5 } })], [170, 190, 185]],
    [
      '$i, of the nearest repeat',
      repeat(2, repeat(2, fire({ direction: '$i' })), fire({ direction: '9 + $i' })),
      [0, 1, 9, 0, 1, 10],
    ],
    ['no passes', [repeat('$rank', aimed()), fire({ direction: { relative: 90 } })], [270]],
    ['an aim from the muzzle', aimed({ offset: { x: 100 } }), [225]],
  ])('fires %s', (_, steps, directions) => {
    expect(column(begin(pattern(steps)).play(10), 'direction')).toEqual(directions);
  });

  test('stacks shots, and runs patterns together', () => {
    const stack = aimed({ speed: 2, stack: { count: 3, faster: 0.5 } });
    expect(column(begin(together(pattern(wait(1), aimed()), pattern(stack))).play(2), 'speed')).toEqual([2, 2.5, 3, 1]);
  });

  test('splits a bullet, whose children keep its style and rank', () => {
    const script = [wait(2), ring('$rank * 2', { direction: { relative: 90 } }), vanish()];
    const seen = begin(pattern(aimed({ style: 'needle', script })), { rank: 1 }).play(4);
    expect(seen).toEqual([270, 90].map((direction) => ({ x: 0, y: 2, direction, speed: 1, style: 'needle' })));
  });

  test.each([
    [null, 'a: This is not a pattern'],
    [{ tag: 'bulletml', children: [{ tag: 'action', children: 3 }] }, 'a: This is not a pattern'],
    [pattern({ tag: 'actionRef', label: 'top' }), 'a: This is not a pattern'],
    [pattern({ tag: 'constructor' }), '<constructor> cannot go directly inside <action>'],
    [pattern(ring('3 +')), 'a: In "3 +": The expression ends'],
    [pattern(repeat(2, aimed({ script: wait('$i') }))), '$i counts the passes of a repeat'],
    [
      Array.from({ length: 300 }).reduce((inner) => ({ ...inner, children: [{ ...inner, tag: 'action' }] }), pattern()),
      'nest more than 200',
    ],
  ])('refuses damaged data: case %#', (source, message) => {
    expect(() => compilePattern(source, 'a')).toThrow(message);
  });

  test('stops a loop with no wait, and names a wrong style or pattern', () => {
    expect(() => begin(pattern(forever())).play()).toThrow('source: The action "top" ran past the limit');
    expect(() => begin(pattern(aimed({ style: 'neddle' })))).toThrow('source: Unknown bullet style "neddle"');
    expect(() => begin(pattern()).bullets.emitter('sauce', ORIGIN)).toThrow('Unknown pattern "sauce"');
  });
});

describe('an emitter', () => {
  const steady = pattern(aimed(), wait(3));

  test('ends after its last wait, or loops in time', () => {
    const { gun, play } = begin(steady);
    expect([3, 1].map((ticks) => play(ticks) && gun.status)).toEqual(['running', 'ended']);
    expect(column(begin(steady, { loop: true }).play(7), 'y')).toEqual([6, 3, 0]);
  });

  test('keeps time while silent, fires from where it is held, and can be stopped', () => {
    const { bullets, gun, play } = begin(steady, { loop: true }, []);
    gun.silent = true;
    play(2);
    gun.silent = false;
    play(2, { x: 7, y: 0 });
    bullets.stop(gun);
    expect(play(10)).toMatchObject([{ x: 7, y: 10 }]);
  });

  test('aims at the nearest target', () => {
    const targets = [100, -50].map((x) => ({ x, y: 0 }));
    const { play } = begin(steady, { loop: true }, targets);
    play(3);
    expect(column(play(1, { x: 60, y: 0 }), 'direction')).toEqual([270, 90]);
  });

  test('in a mirror fires the mirror image, scripts included', () => {
    const script = [
      accel({ x: 1 }, 9),
      changeDirection({ aim: 20 }, 5),
      wait(6),
      fire({ direction: { relative: 30 } }),
    ];
    const source = pattern(fan(2, 30, { direction: { relative: 40 }, offset: { x: 5 }, script }));
    const plain = begin(source, { direction: 100 }, [{ x: 30, y: 90 }]).play(20);
    const mirrored = begin(source, { direction: 260, mirror: true }, [{ x: -30, y: 90 }]).play(20);
    expect(mirrored.map(({ x, y }) => [-x, y])).toEqual(plain.map(({ x, y }) => [x, y]));
    expect(plain).toHaveLength(4);
  });

  test('carries its lasers, and puts them out when stopped', () => {
    const { bullets, gun, play } = begin(pattern(aimed({ style: 'beam', offset: { y: 4 } })));
    play();
    play(20, { x: 10, y: 20 });
    expect(bullets.lasers).toMatchObject([{ x: 10, y: 24, direction: 180 }]);
    bullets.stop(gun);
    expect(bullets.lasers).toEqual([]);
  });

  test("takes a style from a bullet's label, or else passes on its own", () => {
    const fires = ['orb', 'orb:seed', 'other'].map((label) => `<fire><bullet label="${label}"/></fire>`).join('');
    const { play } = begin(`<bulletml><action label="top">${fires}</action></bulletml>`, { style: 'needle' });
    expect(column(play(), 'style')).toEqual(['orb', 'orb', 'needle']);
  });
});

test('a script stays with its bullet as others go, and its memory is freed when it ends', () => {
  const script = [wait(5), changeSpeed(0), wait(5), fire({ speed: 0, style: 'needle' })];
  const { bullets, play } = begin(pattern(repeat(100, fire({ offset: { x: '$i' }, direction: 180, script }))));
  play(2);
  bullets.update(({ x }) => x % 40 === 10);
  const children = play(20).filter(({ style }) => style === 'needle');
  expect(children.map(({ x, y }) => [x, y])).toEqual([10, 50, 90].map((x) => [x, 6]));
  expect(bullets.clone().scripts.cells).toHaveLength(0);
});

describe('the gallery', () => {
  const gallery = Object.entries(
    import.meta.glob('../../examples/patterns/*.xml', { eager: true, import: 'default', query: '?raw' }),
  );

  test.each(gallery)('%s has no slips, and plays the same after a rewind', (name, text) => {
    const session = new Session(patternPreview, { content: { pattern: text, name } });
    while (session.tick < 200) session.advance();
    const later = session.state.bullets.circles();
    session.seek(70);
    session.seek(200);
    expect(session.content.patterns.pattern.warnings).toEqual([]);
    expect(later.length).toBeGreaterThan(50);
    expect(session.state.bullets.circles()).toEqual(later);
  });

  test('snapshots hold everything, with a moving target and chance', () => {
    const script = forever(changeDirection({ aim: '$rand * 90' }, 4), wait(7));
    const source = pattern(forever(ring(3, { script, speed: 4 }), aimed({ style: 'laser-red', speed: 1 }), wait(9)));
    expect(() => syncTest(patternPreview, 'left*40 up*40 right*40', { content: { pattern: source } })).not.toThrow();
  });
});
