import { Session } from 'tamaya';
import { indexReplay } from 'tamaya/replay';
import { play } from 'tamaya/testing';
import { expect, test } from 'vitest';
import { walker } from './fixtures/walker.ts';

test('indexing finds deaths and sections, and leaves the session where a viewer has put it', () => {
  const replay = play(new Session(walker), 'right*70 idle*50 bomb idle*79').toReplay();
  const session = new Session(walker, replay);
  const steps = [];
  for (const step of indexReplay(session)) {
    expect(session.tick).toBe(steps.length * 7);
    session.seek(steps.push(step) * 7);
  }
  expect(steps.map(({ tick }) => tick)).toEqual([60, 120, 180, 200]);
  expect(steps.at(-1).marks).toEqual([
    { tick: 67, kind: 'section', label: 'Section 2' },
    { tick: 121, kind: 'death', label: 'Life lost' },
  ]);
});
