import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError } from '../text/file-error.ts';
import { readScore, readSong } from './read-song.ts';

const score = (text) => readScore({ name: 'a.song', text });
const notes = (text) => score(text).order.at(-1).notes;
const pitches = (text) => notes(text).map((note) => note.pitch);

test('steps share their bar, dashes hold across bars, and dots rest', () => {
  expect(notes('[a]\nlead: c4 - . f#4 | - bb3').map(({ pitch, bar, bars }) => [pitch, bar, bars])).toEqual([
    [60, 0, 0.5],
    [66, 0.75, 0.75],
    [58, 1.5, 0.5],
  ]);
});

test('chord tones follow the chords, and a short line repeats', () => {
  expect(pitches("[a]\nchords: Am | C7\nbass: 1 3' 5, 7")).toEqual([33, 48, 28, 45, 36, 52, 31, 46]);
  expect(pitches('[a]\nchords: F\npad: x')).toEqual([65, 57, 60]);
});

test('a part can take after another, hand a line over and transpose it', () => {
  const text = '[a]\nlead: c4\ndrums: k\n[b]\nlike: a\nflute: = lead\nlead:\ntranspose: 2';
  expect(notes(text).map(({ pitch, instrument }) => [pitch, instrument.wave])).toEqual([
    ['k', 'drums'],
    [62, 'sine'],
  ]);
});

test('an instrument changes only what it sets, wherever it is written', () => {
  const [{ instrument, pitch }] = notes('[a]\nsub: c3\n[instrument Sub]\nlike: bass\ntranspose: -12');
  expect([instrument.wave, instrument.octave, pitch]).toEqual(['saw', 2, 36]);
});

test('the length comes from the tempo, beats and order', () => {
  const text = 'tempo: 90\nbeats: 3\nintro: a\norder: b, b\n[a]\nlead: c4\n[b]\nlead: c4 | .';
  expect(readSong({ name: 'a.song', text }).seconds).toBe(10);
});

test('how it was typed and saved makes no difference', () => {
  expect(score('\uFEFFTempo： ９０\r\n\r\n[A]\r\nCHORDS: b♭m\r\nLead: | C♯4　BB4 X . |\r\nDrums: K S\r\n')).toEqual(
    score('tempo: 90\n[a]\nchords: Bbm\nlead: c#4 bb4 x .\ndrums: ks'),
  );
});

test.each([
  ['', '1:1: The song has no part'],
  ['tempo: fast\n[a]\nlead: c4', '1:8: The tempo must be a number from 30 to 300'],
  ['version: 2', '1:10: This file is version 2'],
  ['order: a b\n[a]\nlead: c4', '1:10: Unknown part "b"'],
  ['[a]', '1:1: This part is empty'],
  ['[a]\nc4 d4', '2:1: Start this line with a name'],
  ['[a]\nlaed: c4', '2:1: Unknown instrument "laed"'],
  ['[a]\nlead: c4 e', '2:10: "e" is not a note'],
  ['[a]\nlead: c4 | c4----', "2:12: This bar's 5 steps don't fit 4 beats"],
  ['[a]\nlead: c4|c4|c4\nbass: c2|c2', "3:7: These 2 bars don't repeat evenly"],
  ['[a]\nbass: 1', '2:7: "1" needs a chord'],
  ['[a]\nchords: C H', '2:11: "H" is not a chord'],
  ['[a]\nchords: CM7', '2:9: Write maj7'],
  ['[a]\nchords: C13', '2:9: Unknown kind of chord'],
  ['[a]\ndrums: kz', '2:9: Unknown drum "z"'],
  ['[a]\nlike: a', '2:7: Unknown earlier part'],
  ['[a]\nlead: c4\n[A]\nlead: c4', '3:1: There is already a part'],
  [`[a]\nlead: ${'.|'.repeat(65)}`, '1:1: This part is longer than the limit'],
])('%j is refused', (text, message) => {
  expect(() => score(text)).toThrow(`a.song:${message}`);
});

const render = (text, lengths) => {
  const stream = readSong({ name: 'a.song', text }).stream(8000);
  return lengths.flatMap((length) => {
    const left = new Float32Array(length);
    stream(left, new Float32Array(length));
    return [...left];
  });
};

test.each(['pulse', 'saw', 'triangle', 'sine'])('a4 on a %s is 440 Hz', (wave) => {
  const text = `[instrument lead]\nwave: ${wave}\nvibrato: 0\necho: 0\ncutoff: 500\n[a]\nlead: a4`;
  const second = render(text, [9600]).slice(1599);
  expect(second.filter((sample, at) => sample > 0 && second[at - 1] <= 0)).toHaveLength(440);
});

test('a loop sounds exactly like its parts written out, however it is cut into chunks', () => {
  const parts = '\ntempo: 300\n[a]\nbell: c5 e5\n[b]\nlead: g4 - . c5\ndrums: k s k c';
  const writtenOut = render(`order: a b b b b${parts}`, [32000]);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 999 }), (blocks) => {
      const looped = render(`intro: a${parts}`, [blocks * 32, 32000 - blocks * 32]);
      expect(looped.findIndex((sample, at) => sample !== writtenOut[at])).toBe(-1);
    }),
    { numRuns: 10 },
  );
});

test('any line either plays finite samples or is refused with its place', () => {
  const step = fc.constantFrom('c0', 'b8', 'f#4', '1', "8'", 'x', '-', '.', '|', ' ', 'k', '=', '9');
  const line = fc.array(step, { maxLength: 4 }).map((steps) => steps.join(''));
  fc.assert(
    fc.property(fc.constantFrom('lead', 'bell', 'pad', 'drums', 'chords'), line, (key, steps) => {
      let samples = [];
      try {
        samples = render(`[a]\nchords: Cm\n${key}: ${steps}`, [640]);
      } catch (error) {
        return error instanceof FileError && error.line === 3;
      }
      return samples.every((sample) => Math.abs(sample) < 1);
    }),
  );
});
