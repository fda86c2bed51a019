import { expect, test } from 'vitest';
import { phases } from './phases.ts';

test('a thing runs one phase a tick, and its age starts again in each', () => {
  const step = phases({ waiting: ({ age }) => (age === 1 ? 'flying' : undefined), flying: () => {} });
  const thing = { phase: 'waiting', age: 0 };
  const history = Array.from({ length: 3 }, () => {
    step(thing);
    return `${thing.phase} ${thing.age}`;
  });
  expect(history).toEqual(['waiting 1', 'flying 0', 'flying 1']);
});
