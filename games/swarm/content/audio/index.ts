import type { Song } from 'tamaya';

export { sounds } from './sounds.ts';

const silence: Song = { seconds: 0, stream: () => () => {} };

/** The music, by name. */
export const songs = {
  meadow: silence,
  pond: silence,
  forest: silence,
  tunnels: silence,
  hive: silence,
  boss: silence,
  finalBoss: silence,
  ending: silence,
};
