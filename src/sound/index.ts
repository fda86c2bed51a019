export { readSong } from './read-song.ts';
export type { Song } from './song.ts';
export type { Sound } from './sound.ts';
