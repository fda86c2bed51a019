import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FileError } from '../text/file-error.ts';
import { compilePattern } from './compiler/compile.ts';
import { Trace } from './trace.ts';

const tag = (name) => (inside, type) => `<${name}${type ? ` type="${type}"` : ''}>${inside}</${name}>`;
const [direction, speed, wait, term, param] = ['direction', 'speed', 'wait', 'term', 'param'].map(tag);
const action = (...inside) => `<action>${inside.join('')}</action>`;
const named = (name, label, ...inside) => `<${name} label="${label}">${inside.join('')}</${name}>`;
const top = (...inside) => named('action', 'top', ...inside);
const repeat = (times, ...inside) => `<repeat><times>${times}</times>${action(...inside)}</repeat>`;
const fire = (own = '', bullet = '') => `<fire>${own}<bullet>${bullet}</bullet></fire>`;
const turn = (goal, ticks) => `<changeDirection>${term(ticks)}${goal}</changeDirection>`;
const pace = (goal, ticks) => `<changeSpeed>${goal}${term(ticks)}</changeSpeed>`;
const file = (body, type = 'vertical') => `<bulletml type="${type}">${body}</bulletml>`;
const start = (body, type) => new Trace(compilePattern(file(body, type), 'a.xml'));
const RIGHT = direction(90, 'absolute');
const round = (number) => Math.round(number * 1e6) / 1e6 + 0;

/** The tick, direction and speed of each shot, for patterns whose bullets all live. */
function shots(body, type) {
  const trace = start(body, type);
  const seen = [];
  while (trace.tick < 20) {
    const { motion, count } = trace.runTo(trace.tick + 1).bullets;
    for (let at = seen.length * 4; at < count * 4; at += 4) {
      const [dx, dy] = motion.subarray(at + 2);
      seen.push([trace.tick, round((Math.atan2(dx, -dy) * 180) / Math.PI + 360) % 360, round(Math.hypot(dx, dy))]);
    }
  }
  return seen.map((shot) => shot.join(' ')).join(', ');
}

/** The first bullet's movement in ticks 2 to 6. */
function moves(script, type, aim = RIGHT) {
  const trace = start(top(fire(aim, script)), type);
  const path = [1, 2, 3, 4, 5, 6].map((tick) => trace.runTo(tick).positions()[0]);
  return path
    .slice(1)
    .map(([x, y], at) => `${round(x - path[at][0])},${round(y - path[at][1])}`)
    .join(' ');
}

describe('firing and time', () => {
  const FIRE_PARAM = named('action', 'a', fire(direction('$1', 'absolute') + speed('$2')));
  const callA = (...values) => named('actionRef', 'a', ...values.map((value) => param(value)));
  test.each([
    ['a bare shot is aimed, at speed 1', top(fire()), '1 180 1'],
    ['a direction with no type is aimed', top(fire(direction(10) + speed(2))), '1 190 2'],
    ['relative counts from the body', top(fire(direction(-90, 'relative') + speed(3, 'relative'))), '1 90 3'],
    [
      'a first sequence ignores its value',
      top(repeat(2, fire(direction(30, 'sequence') + speed(2, 'sequence')))),
      '1 180 1, 1 210 3',
    ],
    [
      "the bullet overrides the fire's values",
      top(fire(RIGHT + speed(2), direction(5, 'sequence') + speed(4))),
      '1 95 4',
    ],
    ['waits drop their fractions', top(wait(0.9), wait(-3), fire(), wait(2.9), fire()), '1 180 1, 3 180 1'],
    [
      'a repeat runs at least once',
      top(repeat(0, fire()), repeat(-2, wait(1)), repeat(1.9, fire())),
      '1 180 1, 2 180 1',
    ],
    [
      'what follows the action is repeated',
      top(`<repeat><times>2</times>${action(fire())}${wait(4)}</repeat>`),
      '1 180 1, 5 180 1',
    ],
    [
      'top actions run side by side',
      named('action', 'top2', wait(2), fire()) + named('action', 'topmove', fire(RIGHT)),
      '1 90 1, 3 180 1',
    ],
    ['a script runs on after vanish until it waits', top('<vanish/>', fire(), wait(1), fire()), '1 180 1'],
    ['changeSpeed sets the last speed', top(pace(speed(3), 99), fire(speed(1, 'sequence'))), '1 180 4'],
    [
      'changeDirection leaves the last direction',
      top(fire(RIGHT), turn(direction(0, 'absolute'), 9), fire(direction(1, 'sequence'))),
      '1 90 1, 1 91 1',
    ],
    ['a missing parameter is 1', top(callA(45)) + FIRE_PARAM, '1 45 1'],
    [
      "a call leaves its caller's parameters and loops alone",
      top(named('actionRef', 'b', param(7))) +
        FIRE_PARAM +
        named('action', 'b', repeat(2, callA('$1*2', 3), fire(speed('$1')))),
      '1 14 3, 1 180 7, 1 14 3, 1 180 7',
    ],
    [
      "a fire does not see its bulletRef's parameters",
      top(`<fire>${speed('$1')}${named('bulletRef', 'a', param(20))}</fire>`) + named('bullet', 'a', direction('$1')),
      '1 200 1',
    ],
    [
      'the later of two labels wins',
      top('<fireRef label="a"/>') + [2, 3].map((v) => named('fire', 'a', speed(v), '<bullet/>')).join(''),
      '1 180 3',
    ],
    ['a direction may follow the bullet', top(`<fire><bullet/>${RIGHT}</fire>`), '1 90 1'],
    ['a call to a nested action returns at its end', top(callA()) + named('action', 'b', FIRE_PARAM, fire()), '1 1 1'],
    [
      'a call to a top action returns',
      top(named('actionRef', 'top2'), fire(RIGHT)) + named('action', 'top2', wait(1)),
      '2 90 1',
    ],
    [
      'recursion passes parameters on',
      top(callA(10, 1)) +
        named('action', 'a', fire(direction('$1', 'absolute') + speed('$2')), wait(8), callA('$2', '$1')),
      '1 10 1, 9 1 10, 17 10 1',
    ],
    [
      "a bullet's actions run in turn, references last, a tick apart",
      top(fire(speed(0), callA(5, 5) + action(fire(RIGHT)) + action(fire(speed(2)), wait(3)))) + FIRE_PARAM,
      '1 0 0, 2 90 1, 3 180 2, 5 5 5',
    ],
  ])('%s', (_, body, expected) => {
    expect(shots(body).replace('1 180 0', '1 0 0')).toBe(expected);
  });

  test('a horizontal pattern plays down the screen', () => {
    expect(shots(top(fire(direction(270, 'absolute')), fire(direction(10))), 'horizontal')).toBe('1 180 1, 1 190 1');
    const drift = `<accel><horizontal>2</horizontal><vertical>3</vertical>${term(1)}</accel>`;
    expect(moves(action(drift), 'horizontal', speed(0))).toBe('0,0 3,-2 3,-2 3,-2 3,-2');
  });

  test('recursion that waits can run for ever in the same memory', () => {
    const trace = start(top(wait(1), repeat(2, named('actionRef', 'top')), fire()));
    const { length } = trace.emitters[0].cells;
    expect([trace.runTo(5000).emitters[0].cells.length, trace.emitters[0].status]).toEqual([length, 'running']);
  });
});

test.each([
  ['speed ramps from the next tick', pace(speed(4), 3), '1,0 2,0 3,0 4,0 4,0'],
  ['a term of 0 takes one tick', pace(speed(2, 'relative'), 0), '1,0 3,0 3,0 3,0 3,0'],
  ['a sequence is a rate', turn(direction(90, 'sequence'), 3), '1,0 0,1 -1,0 0,-1 0,-1'],
  ['a turn takes the shorter way', turn(direction(270, 'relative'), 1), '1,0 0,-1 0,-1 0,-1 0,-1'],
  ['a half turn goes against its sign', turn(direction(180, 'relative'), 2), '1,0 0,-1 -1,0 -1,0 -1,0'],
  [
    'accel adds a drift that stays',
    `<accel><vertical type="sequence">1</vertical>${term(2)}</accel>`,
    '1,0 1,1 1,2 1,2 1,2',
  ],
  ['a new ramp replaces the old', pace(speed(11), 10) + wait(2) + pace(speed(1), 2), '1,0 2,0 3,0 2,0 1,0'],
])('%s', (_, script, expected) => {
  expect(moves(action(script))).toBe(expected);
});

test('expressions work out as JavaScript does', () => {
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(['2', 2], ['.5', 0.5], ['7.', 7], ['1e1', 10], ['$rank', 0.5], ['$rand', 0.5], ['$12', 1]),
      tie('sum').map(([text, value]) => [`-(${text})`, -value]),
      fc
        .tuple(tie('sum'), tie('sum'))
        .chain(([[a, x], [b, y]]) =>
          fc.constantFrom(
            [`(${a} + (${b}) * 3)`, x + y * 3],
            [`(${a}-${b}-1)`, x - y - 1],
            [`(${a}/4*\n${b})`, (x / 4) * y],
            [`(+${a} % 3)`, x % 3],
          ),
        ),
    ),
  }));
  fc.assert(
    fc.property(sum, ([text, value]) => {
      expect(
        start(top(fire(RIGHT + speed(text))))
          .runTo(2)
          .positions()[0][0],
      ).toBe(120 + value);
    }),
  );
});

describe('a file as people save it', () => {
  const clean = `<?xml version="1.0"?>\n${file(`\n${top(fire(RIGHT + speed('2*(1+$rank)')))}\n`)}\n`;
  test.each([
    ['a byte-order mark and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['a remark before the declaration', `\n<!-- ---- a -- b ---- -->\n${clean}`],
    ['a comment in Shift_JIS', clean.replace('?>', ' encoding="Shift_JIS"?><!-- \uFFFDe\uFFFD\u001b< -->')],
    ['full-width characters', clean.replace('2*(1+', '２＊（１　＋')],
    ['Japanese input', clean.replace('2*(1+', '４・２＊（０。５ーー０。５＋').replace(' type', '　type')],
    ['curly quotes and a closing Ctrl-Z', `${clean.replace(/"(.*?)"/g, '“$1”')}\x1a`],
    ['capitals', clean.replace(/fire|absolute|type|rank/g, (word) => word.toUpperCase())],
    ['a namespace prefix', clean.replace(/<(\/?)(?=\w)/g, '<$1b:')],
    [
      'a DOCTYPE, CDATA and a comment in a sum',
      clean.replace('?>', '?><!DOCTYPE bulletml SYSTEM "b.dtd">').replace('2*', '<![CDATA[2]]><!-- x -->*'),
    ],
  ])('may have %s', (_, text) => {
    expect(new Trace(compilePattern(text)).runTo(2).positions()).toEqual([[123, 80]]);
  });
});

describe('faults', () => {
  test.each([
    ['<action label="top">\r\n <fire></action>', /2:8: The XML is broken.*fire/],
    [
      top('\n  <actionRef label="spin"/>') + named('action', 'spiral'),
      '2:3: Unknown action label "spin". Use one of: top, spiral',
    ],
    [top(`\n${wait('1 +\n * 2')}`), '3:2: Expected a number but found "*"'],
    [top(`\n${wait('(1')}`), '2:9: The expression ends where ")" should be'],
    [top(`\n${wait('')}`), '2:1: The expression ends where a number should be'],
    [named('action', 'unused', `\n${wait('cos(1)')}`), '2:7: The name cos() is not supported'],
    [top(`\n${wait('$i')}`), '2:7: The name $i is not supported'],
    [top('\n<py:if/>'), '2:1: The element <py:if> is not supported'],
    [top('\n<bullet/>'), '2:1: <bullet> cannot go directly inside <action>'],
    [top('\n<fire/>'), '2:1: <fire> needs a <bullet>'],
    [top(`\n<changeSpeed>${speed(1)}</changeSpeed>`), '2:1: <changeSpeed> needs a <term>'],
    [top(fire(`\n${direction(1, 'absolut')}`)), '2:1: Unknown type "absolut"'],
    [named('bullet', '\uFFFD').repeat(2), 'This label is not UTF-8'],
    [top('<action>'.repeat(20_000) + '</action>'.repeat(20_000)), 'nest more than 200 deep'],
    [top(wait('('.repeat(300))), 'nests more than 200 deep'],
    [' '.repeat(1e6), 'limit of 1 million characters'],
  ])('are found on load: case %#', (body, message) => {
    expect(() => start(body)).toThrow(FileError);
    expect(() => start(body)).toThrow(message);
  });

  test('an entity is neither fetched nor expanded', () => {
    const text = `<!DOCTYPE bulletml [<!ENTITY n SYSTEM "n.txt">]>${file(top(wait('&n;')))}`;
    expect(() => compilePattern(text, 'a.xml')).toThrow(/a.xml:1:\d+: .*entity.*&n;/);
  });

  const bad = (...inside) => top(named('actionRef', 'bad')) + named('action', 'bad', '\n', ...inside);
  const split = `<fire><bullet>${named('actionRef', 'bad')}</bullet></fire>`;
  test.each([
    ['endless recursion', bad(named('actionRef', 'bad')), 'ran past the limit of 5 million steps'],
    ['a billion repeats', bad(repeat(1e9, wait(0))), 'ran past the limit of 5 million steps'],
    ['too much work in every tick', bad(repeat(1e9, repeat(1e6), wait(1))), 'ran past the limit of 5 million steps'],
    ['firing with no wait', bad(repeat(1e9, fire())), 'fires past the limit of 250,000 bullets'],
    ['exponential firing', bad(split, split), 'fires past the limit of 250,000 bullets'],
    ['division by zero', bad(wait(5), wait('1 / ($rank - 0.5)')), 'divides by zero'],
    [
      'a number that runs away',
      bad(named('actionRef', 'bad', param('$1 * 10'))),
      'works out .*e.30, which is no usable number',
    ],
  ])('%s stops the run and names the action', (_, body, reason) => {
    expect(() => start(body).runTo(60)).toThrow(new RegExp(`^a.xml:2:\\d+: The action "bad".*${reason}`));
  });

  test('a fault in a fire names the actions that called it', () => {
    const body = bad('<fireRef label="shot"/>') + named('fire', 'shot', speed('1/0'), '<bullet/>');
    expect(() => start(body).runTo(1)).toThrow(
      'The fire "shot" (from action "bad", from action "top") divides by zero',
    );
  });

  test('what has no effect is a warning', () => {
    const body =
      top(fire('<speed typ="relative">1</speed>', '<vanish/>')) + named('action', 'a', '5<fireRef label="b"/>');
    expect(compilePattern(file(body)).warnings.map(({ reason }) => reason)).toEqual([
      'The attribute typ has no effect in <speed>.',
      '<vanish> has no effect directly inside <bullet>.',
      'Loose text has no effect in <action>.',
      'Unknown fire label "b". None is defined.',
    ]);
  });
});
