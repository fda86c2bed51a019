import { readSong } from 'tamaya';
import base from './base.song?raw';
import cave from './cave.song?raw';
import city from './city.song?raw';
import hills from './hills.song?raw';
import maze from './maze.song?raw';
import storm from './storm.song?raw';

export { sounds } from './sounds.ts';

/** The music, by name. */
export const songs = {
  hills: readSong({ name: 'hills.song', text: hills }),
  cave: readSong({ name: 'cave.song', text: cave }),
  storm: readSong({ name: 'storm.song', text: storm }),
  city: readSong({ name: 'city.song', text: city }),
  maze: readSong({ name: 'maze.song', text: maze }),
  base: readSong({ name: 'base.song', text: base }),
};
