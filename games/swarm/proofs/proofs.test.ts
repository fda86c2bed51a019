import { readFileSync } from 'node:fs';
import { input, picture, Session } from 'tamaya';
import { beforeAll, expect, test } from 'vitest';
import game from '../game.ts';
import { PRACTICE_POINTS } from '../practice.ts';
import clears from './clears.json';
import { DIFFICULTIES, measure, PROOFS, STAGES, tabulate, unpack } from './proofs.ts';
import { findSafeSpots } from './safe-spots.ts';

const AGAIN = 'After a deliberate change, run `npm run proofs`.';
const figures = {};

beforeAll(() => {
  for (const proof of PROOFS) figures[proof.name] = measure(proof, unpack(clears[proof.name]));
});

test.each(PROOFS)('the stored clear of stage $name is flawless, and never empty for long', ({ name }) => {
  expect(figures[name].flawless, AGAIN).toBe(true);
  expect(figures[name].longestLullSeconds).toBeLessThanOrEqual(2);
});

test('a clear with its dodging taken out is not flawless', () => {
  const proof = PROOFS.find(({ name }) => name === '5 hard');
  expect(measure(proof, unpack('a3000')).flawless).toBe(false);
});

test('the --human clears hold each decision for 6 ticks', () => {
  for (const { name } of PROOFS.filter(({ human }) => human)) {
    const holds = clears[name].match(/\d+/g).slice(0, -1);
    expect(holds.filter((ticks) => ticks % 6 !== 0)).toEqual([]);
  }
});

test('mean bullets rise from stage to stage, and from difficulty to difficulty', () => {
  const means = STAGES.map((stage) => DIFFICULTIES.map((difficulty) => figures[`${stage} ${difficulty}`].meanBullets));
  for (const [stage, row] of means.entries()) {
    for (const [difficulty, mean] of row.entries()) {
      expect(mean).toBeGreaterThan(row[difficulty - 1] ?? 0);
      expect(mean).toBeGreaterThan(means[stage - 1]?.[difficulty] ?? 0);
    }
  }
  expect(figures['5 hard'].mostBullets).toBeGreaterThan(1000);
});

test('the doc page has these figures', () => {
  const unpadded = (text) => text.replace(/([ -])\1+/g, '$1');
  expect(unpadded(readFileSync('docs/swarm.md', 'utf8')), AGAIN).toContain(unpadded(tabulate(figures)));
});

test.each(STAGES.flatMap((stage) => ['scarab', 'tiger'].map((ship) => ({ stage, ship }))))(
  'a still $ship that holds fire loses stage $stage',
  (options) => {
    const session = new Session(game, { options });
    while (session.outcome === 'playing') session.advance(input(['fire']));
    expect(session.outcome).toBe('lost');
  },
);

test.each(PRACTICE_POINTS.filter(({ options }) => options.attack))('$name leaves no safe spot', ({ options }) => {
  expect(findSafeSpots({ options }, 20)).toEqual([]);
});

test('an attack that never aims does leave safe spots', () => {
  const text = '[timeline]\n0 boss mantis\n[boss mantis]\nDull health=100 seconds=5 fire=curtain';
  const content = game.withStage(game.content, { name: 'dull', text });
  expect(findSafeSpots({ content, options: { attack: 1 } }, 32).length).toBeGreaterThan(0);
});

test.each(STAGES)('stage %i can be drawn throughout', (stage) => {
  const session = new Session(game, { options: { stage } });
  const pictures = new Set();
  for (const held of unpack(clears[`${stage} normal`])) {
    session.advance(held);
    if (session.tick % 600 === 0 || session.outcome === 'won')
      pictures.add(picture(game, session).pixels.reduce((sum, pixel) => sum + pixel));
  }
  expect(pictures.size).toBe(Math.ceil(session.tick / 600));
});
