import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSoundFacts } from './sound-file.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test.each([
  ['tone-24-bit.wav', 'WAV'],
  ['tone.ogg', 'Ogg Vorbis'],
  ['tone.flac', 'FLAC'],
])('%s is 0.05 s of stereo, and is refused when cut short', (name, format) => {
  expect(readSoundFacts(fixture(name))).toMatchObject({ format, channels: 2, sampleRate: 8000, seconds: 0.05 });
  expect(readSoundFacts(fixture(name).subarray(0, 20))).toBeUndefined();
});

test("a WAV file's levels are read", () => {
  const { levelAt } = readSoundFacts(fixture('tone-24-bit.wav'));
  expect([110, 130].map((frame) => levelAt(frame).toFixed(1))).toEqual(['-0.5', '0.5']);
});

test("an MP3's length is that of its frames, after any tag", () => {
  // 128 kbit/s at 48 kHz: 1,152 samples in 384 bytes.
  const frame = Buffer.concat([Buffer.from('fffb9400', 'hex')], 384);
  const tag = Buffer.concat([Buffer.from('ID3\x04\0\0\0\0\x01\0')], 138).fill(0xff, 10);
  const facts = readSoundFacts(Buffer.concat([tag, ...Array(10).fill(frame)]));
  expect(facts).toEqual({ format: 'MP3', channels: 2, sampleRate: 48_000, seconds: expect.closeTo(0.24) });
});
