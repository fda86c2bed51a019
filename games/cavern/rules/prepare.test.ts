import fc from 'fast-check';
import { Session } from 'tamaya';
import { play } from 'tamaya/testing';
import { expect, test } from 'vitest';
import { TUNING } from '../content/tuning.ts';
import stage from '../fixtures/first-flight.cavern?raw';
import cavern from '../game.ts';
import { prepare } from './prepare.ts';

test.each([
  [null, 'stage must be the text'],
  [{ tuning: TUNING, stage: 7 }, 'stage must be the text'],
  [{ stage }, 'tuning must be given'],
  [{ stage, tuning: { ...TUNING, scrollSpeed: 1e9 } }, 'tuning.scrollSpeed must be a number from 0.01 to 16'],
  [{ stage, tuning: { ...TUNING, lives: '3' } }, 'tuning.lives must be a number'],
  [{ stage, tuning: { ...TUNING, bodies: { ...TUNING.bodies, ufo: [] } } }, 'tuning.bodies.ufo must be a list'],
  [{ stage, tuning: { ...TUNING, bodies: { ...TUNING.bodies, ufo: [{}] } } }, 'tuning.bodies.ufo[0].x must be'],
  [{ stage: '[A]\n#X', tuning: TUNING }, 'stage:2:2: Unknown cell "X"'],
])('faulty content %# is refused with its cause', (source, message) => {
  expect(() => prepare(source)).toThrow(message);
});

const pathsIn = (tree) =>
  Object.entries(tree).flatMap(([key, value]) => [
    [key],
    ...(typeof value === 'object' ? pathsIn(value).map((path) => [key, ...path]) : []),
  ]);

test('tuning with any one value changed is refused by name, or plays with finite numbers', () => {
  const values = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.double({ min: -20, max: 60 }));
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(TUNING)), values, (path, value) => {
      const tuning = structuredClone(TUNING);
      path.slice(0, -1).reduce((tree, key) => tree[key], tuning)[path.at(-1)] = value;
      let run: Session;
      try {
        run = new Session(cavern, { content: { stage, tuning } });
      } catch (error) {
        expect(error.message).toMatch(/^Cavern's tuning\.\S+ must be|^stage:\d+:\d+: /);
        return;
      }
      const { score, lives, fuel, player } = play(run, 'fire+bomb+right*300').summary();
      expect([score, lives, fuel, player.x, player.y].every(Number.isFinite)).toBe(true);
    }),
    { numRuns: 300 },
  );
});
