import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readScore, readSong } from '../../src/sound/read-song.ts';

const files = import.meta.glob('../../games/*/content/audio/*.song', { eager: true, query: '?raw', import: 'default' });
const songs = Object.entries(files).map(([path, text]) => ({ name: path.replace(/.*games\//, ''), text }));

/** A low rate keeps this quick, and changes the levels little. */
const SAMPLE_RATE = 16000;
const HELD_SECONDS = 0.3;

test('both games have music', () => expect(songs.length).toBeGreaterThanOrEqual(14));

describe.each(songs)('$name', (file) => {
  const { order, loopFrom, secondsPerBar } = readScore(file);

  test('has three parts or more, and loops after 40 s or more', () => {
    const loop = order.slice(loopFrom);
    expect(new Set(loop).size).toBeGreaterThanOrEqual(3);
    expect(loop.reduce((bars, part) => bars + part.bars, 0) * secondsPerBar).toBeGreaterThanOrEqual(40);
  });

  test('holds no note a semitone above a tone of its chord', () => {
    const clashes = order.flatMap(({ notes, chords }, part) =>
      notes.flatMap(({ pitch, bar, bars }) => {
        if (typeof pitch === 'string' || bars * secondsPerBar < HELD_SECONDS) return [];
        const { root, tones } = chords.findLast((chord) => chord.bar <= bar);
        const interval = (pitch - root) % 12;
        const clash = !tones.includes(interval) && tones.includes((interval + 11) % 12);
        return clash ? [{ part, bar, pitch }] : [];
      }),
    );
    expect(clashes).toEqual([]);
  });

  test('is as loud as the other songs, with room above it for effects', () => {
    const song = readSong(file);
    const left = new Float32Array(Math.ceil(song.seconds) * SAMPLE_RATE);
    song.stream(SAMPLE_RATE)(left, new Float32Array(left.length));
    let [peak, energy] = [0, 0];
    for (let at = 0; at < left.length; at++) {
      peak = Math.max(peak, Math.abs(left[at]));
      energy += left[at] ** 2;
    }
    expect(20 * Math.log10(peak)).toBeLessThan(-7);
    expect(Math.abs(10 * Math.log10(energy / left.length) + 26)).toBeLessThan(2);
  });
});

test('the songs in the manual play', () => {
  const manual = readFileSync(new URL('../../docs/sound.md', import.meta.url), 'utf8');
  const examples = [...manual.matchAll(/```song\n(.*?)```/gs)];
  expect(examples.map(([, text]) => Math.round(readSong({ name: 'sound.md', text }).seconds))).toEqual([21, 2]);
});
