import fc from 'fast-check';
import { Session } from 'tamaya';
import { solve } from 'tamaya/autopilot';
import { expect, test } from 'vitest';
import { TUNING } from '../../../games/cavern/content/tuning.ts';
import { readStage } from '../../../games/cavern/stage/read.ts';
import { paintDab, paintSurface, placeObject, placeStart } from './brushes.ts';
import { Cells } from './cells.ts';
import { STARTERS } from './gallery.ts';
import { withMaps } from './stage-text.ts';
import { trialOf } from './trial.ts';

const ROCK = { material: '#', size: 1, slopes: true };
const read = (text) => readStage({ name: 'stage', text });

function painted(rows, paint) {
  const cells = new Cells(read(`[A]\n${rows.join('\n')}`));
  paint(cells);
  return cells.stage.sections[0].rows.slice(-rows.length);
}

test('raised ground gets slopes, and carries a tank up with it', () => {
  const raise = (cells) => {
    for (const x of [2, 3, 4]) paintSurface(cells, { x, y: 24 }, 'ground', ROCK);
  };
  expect(painted(['.......', '.......', '..F....', '#######'], raise)).toEqual([
    '.......',
    '..F....',
    './###\\.',
    '#######',
  ]);
});

test('a roof gets hanging slopes, and brick gets none', () => {
  const rows = ['#####', ...Array(24).fill('.....'), '#####'];
  const result = painted(rows, (cells) => {
    paintSurface(cells, { x: 2, y: 1 }, 'roof', ROCK);
    paintDab(cells, { x: 2, y: 24 }, '=', ROCK);
  });
  expect([result[1], result[24]]).toEqual(['.7#P.', '..=..']);
});

test('erasing takes the slopes that it leaves unsupported, and any object that it touches', () => {
  const erase = (cells) => {
    paintDab(cells, { x: 2, y: 24 }, '.', ROCK);
    paintDab(cells, { x: 6, y: 23 }, '.', ROCK);
  };
  expect(painted(['./#\\.M..', '########'], erase)).toEqual(['........', '########']);
});

test('whatever is painted reads back the same, with every comment and setting kept', () => {
  const text =
    '; Top\nAUTHOR: me\n\n[One]\nThreat:  UFOS\n   ▲■△\n; inside\n■■■■■■■■■■\n\n; About two\n[Two]\n..b.......\n##########\nsign: hello\n';
  const kept = (of) => of.split('\n').filter((line) => /[:;[]/.test(line));
  const at = fc.record({ x: fc.integer({ min: 0, max: 19 }), y: fc.integer({ min: 0, max: 25 }) });
  const tool = fc.constantFrom(
    (cells, place) => paintSurface(cells, place, 'ground', ROCK),
    (cells, place) => paintSurface(cells, place, 'roof', ROCK),
    (cells, place) => paintDab(cells, place, '%', { ...ROCK, size: 3 }),
    (cells, place) => paintDab(cells, place, '.', { ...ROCK, size: 7 }),
    (cells, place) => placeObject(cells, place, 'F'),
    placeStart,
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(tool, at), { maxLength: 30 }), (strokes) => {
      const stage = read(text);
      const cells = new Cells(stage);
      for (const [use, place] of strokes) use(cells, place);
      const written = withMaps(text, stage, cells.stage);
      expect(read(written)).toEqual(cells.stage);
      expect(kept(written)).toEqual(kept(text));
      expect(stage).toEqual(read(text));
    }),
  );
});

test.each(['first-flight', 'flat-ground'])('the starter %s can be cleared at a human pace', (name) => {
  expect(solve(trialOf(), { content: { tuning: TUNING, stage: STARTERS[name] }, human: true }).solved).toBe(true);
});

test('a trial starts at its point, past the sixth section too, and returns there after a crash', () => {
  const section = `[S]\n${'.'.repeat(38)}B.\n${'#'.repeat(40)}\n`;
  const session = new Session(trialOf({ x: 2400, y: 500 }), { content: { tuning: TUNING, stage: section.repeat(9) } });
  const start = structuredClone(session.state.ship);
  expect([start.x, session.summary().section]).toEqual([2400, 8]);
  while (session.state.crashedAt === null) session.advance(2);
  while (session.state.crashedAt !== null) session.advance();
  expect(session.state.ship).toEqual(start);
  expect(session.state.lives).toBe(TUNING.lives);
});
