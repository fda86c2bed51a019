import { expect, test } from 'vitest';
import { timelineOf } from './schedule.ts';

test('comments after a title or a wave are passed over, as the game passes over them', () => {
  const text = '[timeline] ; the first waves\n1 gnat hook ; note: easy\n+2 gnat hook\n';
  expect(timelineOf(text)).toEqual([
    { tick: 60, line: 2 },
    { tick: 180, line: 3 },
  ]);
});
