import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { FileError, picture, Session } from 'tamaya';
import { solve } from 'tamaya/autopilot';
import { decodeReplay, encodeReplay, isCustom, verifyReplay } from 'tamaya/replay';
import { expect, test } from 'vitest';
import { root } from '../../config/shared.mjs';
import cavern from '../../games/cavern/game.ts';
import bugs from '../../games/lessons/bugs.ts';
import swarm from '../../games/swarm/game.ts';

const golden = (game) => readFileSync(`${root}tests/replays/${game.id}.replay`);

/** Each value moves to the next name, so every entry changes its shape. */
function rotated(table) {
  const values = Object.values(table);
  return Object.fromEntries(Object.keys(table).map((name, index) => [name, values.at(index - 1)]));
}

function pathsIn(value, path = []) {
  const children = typeof value === 'object' && value ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

test.each([
  ['tuning', cavern, { tuning: { ...cavern.content.tuning, scrollSpeed: 2 } }],
  ['the stage', cavern, { stage: `[Flat]\n${'B'.padStart(56, '.')}\n${'#'.repeat(60)}` }],
  ['every pattern', swarm, { patterns: rotated(swarm.content.patterns) }],
  ['the enemies', swarm, { enemies: { ...rotated(swarm.content.enemies), extra: swarm.content.enemies.gnat } }],
])('a stored replay survives a change to %s', (_, game, change) => {
  const later = { ...game, content: { ...game.content, ...change } };
  const stored = decodeReplay(golden(game), later);
  expect([verifyReplay(later, stored).ok, isCustom(later, stored)]).toEqual([true, true]);
  expect(verifyReplay(later, { ...stored, content: later.content }).ok).toBe(false);
});

test.each([cavern, swarm, bugs])(
  'odd values in the content of $id are refused in one line, or can be played',
  (game) => {
    const replay = new Session(game, { inputs: Array(600).fill(0) });
    replay.seek(300);
    const odd = fc.constantFrom(0, -1, 0.5, 1e12, '', 'x', null, undefined, true, [], {});
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(game.content).filter(({ length }) => length < 5)), odd, (path, value) => {
        const content = JSON.parse(JSON.stringify(game.content));
        path.slice(0, -1).reduce((parent, key) => parent[key], content)[path.at(-1)] = value;
        const bytes = encodeReplay({ ...replay.toReplay(), content });
        let line = '';
        try {
          line = verifyReplay(game, decodeReplay(bytes, game)).reason ?? 'It passes.';
        } catch (error) {
          expect(error).toBeInstanceOf(FileError);
          line = error.message;
        }
        expect(line).toMatch(/^\P{Cc}+$/u);
      }),
      { numRuns: 50 },
    );
  },
);

test.each([cavern, swarm])('$id looks the same after a seek back as in play, effects included', (game) => {
  const session = new Session(game, decodeReplay(readFileSync(`${root}games/${game.id}/demo.replay`), game));
  const look = (options) => Buffer.from(picture(game, session, options).pixels.buffer);
  const justExploded = () => session.events.some(({ name, tick }) => name === 'explosion' && tick === session.tick - 5);
  // A few ticks past a keyframe, so that the explosion has to come from the keyframe's own events.
  while (!(justExploded() && session.tick % 60 < 5) && session.tick < session.length) session.seek(session.tick + 1);
  const [tick, inPlay] = [session.tick, look()];
  session.seek(tick + 500);
  session.seek(tick);
  expect([look().equals(inPlay), look({ effects: false }).equals(inPlay)]).toEqual([true, false]);
});

test.each([1, 2, 3])('the autopilot wins bugs unhurt from seed %i', (seed) => {
  expect(solve(bugs, { seed })).toMatchObject({ solved: true, deaths: 0, replay: { result: { outcome: 'won' } } });
});
