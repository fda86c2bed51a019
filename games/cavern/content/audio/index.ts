import type { Song } from 'tamaya';

export { sounds } from './sounds.ts';

const silence: Song = { seconds: 0, stream: () => () => {} };

/** The music, by name. */
export const songs = { hills: silence, cave: silence, storm: silence, city: silence, maze: silence, base: silence };
