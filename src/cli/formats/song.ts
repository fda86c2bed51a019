import type { Format } from '../format.ts';

export default {
  extensions: ['.song'],
  async read(file) {
    const { readSong } = await import('../../sound/read-song.ts');
    const seconds = Number(readSong(file).seconds.toFixed(1));
    return { description: `a song that repeats after ${seconds} s`, details: { kind: 'song', seconds } };
  },
} satisfies Format;
