import { input, Session } from 'tamaya';
import { verifyReplay } from 'tamaya/replay';
import { expect, test } from 'vitest';
import { busyRun, walker } from './fixtures/walker.ts';

const replay = busyRun(400);

test('a true replay passes, and a summary may gain or lose fields later', () => {
  expect(verifyReplay(walker, replay)).toEqual({ ok: true, summary: replay.result });
  const summary = ({ score, lives, player }) => ({ score, lives, player, fuel: 1 });
  expect(verifyReplay({ ...walker, summary }, replay).ok).toBe(true);
});

test.each([
  [1, 1],
  [60, 1],
  [61, 2],
  [400, 7],
])('an input altered at tick %i fails in second %i', (tick, second) => {
  const at = (tick - 1) * 2;
  const inputs = replay.inputs.with(at, replay.inputs[at] ^ input(['left']));
  expect(verifyReplay(walker, { ...replay, inputs })).toMatchObject({ ok: false, second });
});

test.each([{ score: 1e6 }, { lives: 9 }, { outcome: 'won' }, { section: 7 }, { player: { x: 1, y: 1 } }])(
  'a result forged with %j fails, and the true one is given',
  (forged) => {
    const verdict = verifyReplay(walker, { ...replay, result: { ...replay.result, ...forged } });
    expect(verdict).toMatchObject({ ok: false, second: 7, summary: replay.result });
    expect(verdict.reason).toContain(`Second 7 differs: the replay gives ${Object.keys(forged)[0]} as`);
  },
);

test('inputs that go on after the end fail', () => {
  const brief = { ...walker, step: (_, { tick, finish }) => tick === 10 && finish('won') };
  const session = new Session(brief, { inputs: Array(40).fill(0) });
  session.seek(20);
  const padded = { ...session.toReplay(), inputs: Array(40).fill(0), result: { ...session.summary(), tick: 20 } };
  expect(verifyReplay(brief, padded).reason).toContain('gives tick as 20, but its inputs lead to 10');
});

test('an exception in the rules becomes one line', () => {
  const step = (state, context) => {
    if (context.tick === 130) throw new TypeError('no\nsuch thing');
    walker.step(state, context);
  };
  expect(verifyReplay({ ...walker, step }, replay)).toEqual({
    ok: false,
    second: 3,
    reason: 'The game failed in second 3 of this replay: no such thing',
  });
});
