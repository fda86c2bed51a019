import fc from 'fast-check';
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { FileError, Session } from 'tamaya';
import { decodeReplay, encodeReplay, isCustom, readReplayHeader, verifyReplay } from 'tamaya/replay';
import { describe, expect, test } from 'vitest';
import { mutate } from '../../tests/support/mutate.ts';
import { Random } from '../sim/random.ts';
import { busyRun, walker } from './fixtures/walker.ts';
import { joinFile, splitFile } from './header.ts';

const replay = busyRun(400, { seed: 0xffffffff, options: { difficulty: 'hard' } });
const bytes = encodeReplay(replay);
const decode = (file, game = walker) => decodeReplay(file, game, 'a.replay');
const retyped = (from, to) => strToU8(strFromU8(bytes, true).replace(from, to), true);
const withContent = (change) => encodeReplay({ ...replay, content: { ...walker.content, ...change } });

/** The file with one packed part replaced and its digest made good, as a forger would. */
function withPart(index, part) {
  const { header, parts } = splitFile(bytes, 'a.replay');
  return joinFile(header, parts.with(index, part));
}

test('any inputs of two players come back as they went in', () => {
  const bits = fc.nat(0xffffff);
  fc.assert(
    fc.property(fc.array(fc.tuple(bits, bits, fc.nat(600)), { maxLength: 8 }), (holds) => {
      const session = new Session(walker);
      for (const [first, second, ticks] of holds) for (let at = 0; at < ticks; at++) session.advance(first, second);
      expect(decode(encodeReplay(session.toReplay()))).toEqual(session.toReplay());
    }),
    { numRuns: 40 },
  );
});

test('the header is read without the rest', () => {
  const { game, seed, options, result } = replay;
  expect(readReplayHeader(withPart(0, strToU8('not deflate')))).toEqual({ game, seed, options, result });
});

test('ten minutes of busy keyboard play add under 10 KB', () => {
  expect(encodeReplay(busyRun(36_000)).length - encodeReplay(busyRun(0)).length).toBeLessThan(10_000);
});

describe('content', () => {
  test("is not custom when it equals the game's own, in whatever order", () => {
    const { tuning, stages, prizes } = structuredClone(walker.content);
    expect(isCustom(walker, decode(bytes))).toBe(false);
    expect(isCustom(walker, decode(encodeReplay({ ...replay, content: { prizes, stages, tuning } })))).toBe(false);
  });

  test.each([
    ['tuning', { tuning: { speed: 2, lives: 3 } }],
    ['a stage', { stages: { first: 'abbb', second: 'ba' } }],
    ['the list of stages', { stages: { first: 'b', third: 'a' } }],
    ['a list', { prizes: [{ points: 1 }] }],
  ])('keeps a replay good after a change to %s, and marks it custom', (_, change) => {
    const later = { ...walker, prepare: undefined, content: { ...walker.content, ...change } };
    const stored = decode(bytes, later);
    expect(verifyReplay(later, stored).ok).toBe(true);
    expect(isCustom(later, stored)).toBe(true);
    expect(verifyReplay(later, { ...stored, content: later.content }).ok).toBe(false);
  });

  test.each([
    [{ tuning: { speed: '2', lives: 3 } }, 'content.tuning.speed should be a number, but is a string'],
    [{ tuning: { speed: 2 } }, 'content.tuning.lives should be a number, but is nothing'],
    [{ prizes: [{ points: 1 }, { name: 'x' }] }, 'content.prizes[].points should be a number'],
    [{ tuning: { speed: 2, lives: 1e9 } }, 'content.tuning.lives is over 10,000 times'],
    [{ prizes: null }, 'content.prizes should be a list'],
  ])('is refused as %j', (change, message) => {
    expect(() => decode(withContent(change), { ...walker, prepare: undefined })).toThrow(message);
  });

  test('goes through prepare, with its numbers checked first', () => {
    expect(() => decode(withContent({ stages: { first: 'az' } }))).toThrow('A stage has an unknown cell');
    expect(() => decode(withContent({ tuning: { speed: [] } }))).toThrow('speed should be a number');
  });

  test.each([Infinity, new Map(), new Int8Array(2), () => 1])('that JSON would change is not saved: %s', (value) => {
    expect(() => withContent({ extra: [value] })).toThrow(/^content.extra.0 is .+, which JSON cannot hold/);
  });
});

describe('a bad file gets one clear line', () => {
  const bomb = deflateSync(new Uint8Array(9_000_000), { level: 1 });
  test.each([
    ['empty', new Uint8Array(), 'is empty'],
    ['foreign', strToU8('GIF89a'), 'not a Tamaya replay'],
    ['newer', retyped(/1\n.*/s, '2\nanything'), 'from a newer Tamaya'],
    ['of another game', retyped('"walker"', '"a\\u001b[2J\\nb"'), 'replay of "a [2J b", not of "walker"'],
    ['with an unknown option', retyped('hard', 'evil'), 'Unknown difficulty "evil"'],
    ['absurdly long', retyped('"tick":400', '"tick":1e15'), 'limit of 2,592,000 ticks'],
    ['longer than its inputs', retyped('"tick":400', '"tick":2000000'), 'damaged'],
    ['with bytes added', Uint8Array.of(...bytes, 0), 'damaged'],
    ['with content that unpacks too far', withPart(0, bomb), 'limit of 8 MB'],
    ['with inputs that unpack too far', withPart(2, bomb), 'damaged'],
    ['padded inside', withPart(0, Buffer.concat([deflateSync(strToU8('{}')), Buffer.alloc(1e6)])), 'damaged'],
    ['nested too deep', withPart(0, deflateSync(strToU8('['.repeat(1e5) + ']'.repeat(1e5)))), 'limit of 32 levels'],
  ])('%s', (_, file, message) => {
    expect(() => decode(file)).toThrow(message);
    expect(() => decode(file)).toThrow(/^a\.replay:[^\n]+$/);
  });

  test('cut short anywhere', () => {
    for (let length = 14; length < bytes.length; length++) {
      expect(() => decode(bytes.subarray(0, length))).toThrow('cut short');
    }
  });
});

test('content that a game trips over is refused in plain words', () => {
  const needy = { ...walker, prepare: (content) => content.stages.length };
  expect(() => decode(bytes, needy)).toThrow('A part of the content is missing');
});

describe('mutations', () => {
  const chance = fc.nat().map((seed) => new Random(seed));
  /** The replay if it is accepted. Every refusal must be a single line. */
  function accepted(file) {
    try {
      const read = decode(file);
      return verifyReplay(walker, read).ok ? read : undefined;
    } catch (error) {
      expect(error).toBeInstanceOf(FileError);
      expect(error.message).toMatch(/^a\.replay:\P{Cc}{10,320}$/u);
    }
  }

  test('of the file never pass for another run', () => {
    fc.assert(
      fc.property(chance, (random) => {
        const { seed, inputs, content, result } = accepted(mutate(bytes, random)) ?? replay;
        expect(replay).toMatchObject({ seed, inputs, content, result: { score: result.score } });
      }),
      { numRuns: 1500 },
    );
  });

  test('behind a good digest are refused, or are a run with the same result', () => {
    const { parts } = splitFile(bytes, 'a.replay');
    const text = strToU8(JSON.stringify(walker.content));
    fc.assert(
      fc.property(fc.nat(4), chance, (index, random) => {
        const part = index === 4 ? deflateSync(mutate(text, random)) : mutate(parts[index], random);
        const read = accepted(withPart(index % 4, part)) ?? replay;
        expect([read.inputs.length, read.checksums]).toEqual([800, replay.checksums]);
      }),
      { numRuns: 1500 },
    );
  });
});
