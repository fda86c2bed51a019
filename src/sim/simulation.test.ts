import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUTTONS, input, toPad } from './input.ts';
import { Simulation } from './simulation.ts';

const rules = (step, more = {}) => ({ id: 'test', create: () => ({ seen: [] }), step, ...more });

test('an input carries any buttons, and a drag to a quarter of a pixel', () => {
  const drag = fc.integer({ min: -127, max: 127 }).map((steps) => steps / 4);
  fc.assert(
    fc.property(fc.subarray([...BUTTONS]), drag, drag, (held, dragX, dragY) => {
      const pad = toPad(input(held, dragX, dragY));
      expect(BUTTONS.filter((button) => pad[button])).toEqual(held);
      expect(pad).toMatchObject({ dragX, dragY });
    }),
  );
});

test('a press counts on its first tick only, for each player, also after a restore', () => {
  const run = new Simulation(
    rules((state, { pads }) => state.seen.push(pads.map((pad) => +pad.pressed.fire).join(''))),
  );
  const fire = input(['fire']);
  run.advance(fire, 0);
  const holding = run.snapshot();
  run.advance(0, fire);
  run.advance(fire, fire);
  expect(run.state.seen).toEqual(['10', '01', '10']);
  run.restore(holding);
  run.advance(fire, fire);
  expect(run.state.seen).toEqual(['10', '01']);
});

test('play starts at tick 1, the first finish counts, and no tick follows it', () => {
  const run = new Simulation(
    rules((state, { tick, finish }) => {
      state.seen.push(tick);
      if (tick === 2) for (const outcome of ['won', 'lost']) finish(outcome);
    }),
  );
  for (let tick = 0; tick < 5; tick++) run.advance();
  expect([run.state.seen, run.outcome, run.tick]).toEqual([[1, 2], 'won', 2]);
});

test('rules cannot change their content', () => {
  const run = new Simulation(rules((_, { content }) => content.ship.speed++, { content: { ship: { speed: 1 } } }));
  expect(() => run.advance()).toThrow(/read only/);
});

test('a snapshot is untouched by later play, and restores the random numbers', () => {
  const run = new Simulation(rules((state, { random }) => state.seen.push({ roll: random.next() })));
  const start = run.snapshot();
  const rolls = [1, 2].map(() => {
    run.restore(start);
    run.advance();
    return run.state.seen;
  });
  expect(rolls[0]).toHaveLength(1);
  expect(rolls[1]).toEqual(rolls[0]);
});

test('options have defaults, and a wrong one is named with the choices', () => {
  const offering = rules(() => {}, { options: { difficulty: ['normal', 'hard'], players: [1, 2] } });
  expect(new Simulation(offering, { options: { players: 2 } }).options).toEqual({ difficulty: 'normal', players: 2 });
  expect(() => new Simulation(offering, { options: { difficulty: 'hrad' } })).toThrow(
    'Unknown difficulty "hrad". Use one of: normal, hard.',
  );
});
