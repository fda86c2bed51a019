import { readSong } from 'tamaya';
import boss from './boss.song?raw';
import ending from './ending.song?raw';
import finalBoss from './final-boss.song?raw';
import forest from './forest.song?raw';
import hive from './hive.song?raw';
import meadow from './meadow.song?raw';
import pond from './pond.song?raw';
import tunnels from './tunnels.song?raw';

export { sounds } from './sounds.ts';

/** The music, by name. */
export const songs = {
  meadow: readSong({ name: 'meadow.song', text: meadow }),
  pond: readSong({ name: 'pond.song', text: pond }),
  forest: readSong({ name: 'forest.song', text: forest }),
  tunnels: readSong({ name: 'tunnels.song', text: tunnels }),
  hive: readSong({ name: 'hive.song', text: hive }),
  boss: readSong({ name: 'boss.song', text: boss }),
  finalBoss: readSong({ name: 'final-boss.song', text: finalBoss }),
  ending: readSong({ name: 'ending.song', text: ending }),
};
