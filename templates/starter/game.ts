import { defineGame, readSong, readSprites } from 'tamaya';
import art from './art.sprites?raw';
import { autopilot } from './autopilot.ts';
import { CONTENT, prepare, SCREEN } from './content.ts';
import { draw } from './draw.ts';
import { effects, sounds } from './effects.ts';
import { create, step } from './rules.ts';
import scenery from './scenery.sprites?raw';
import theme from './theme.song?raw';

const song = readSong({ name: 'src/theme.song', text: theme });

export default defineGame({
  id: 'starter',
  title: 'STARTER',
  screen: SCREEN,
  controls: { up: 'up', down: 'down', left: 'left', right: 'right', fire: 'fire' },
  // On a touch screen, a finger drags the ship, and it fires by itself.
  drag: true,
  content: CONTENT,
  prepare,
  create,
  step,
  draw,
  sprites: {
    ...readSprites({ name: 'src/art.sprites', text: art }),
    ...readSprites({ name: 'src/scenery.sprites', text: scenery }),
  },
  effects,
  sounds,
  music: (_state, { outcome }) => (outcome === 'playing' ? song : undefined),
  autopilot,
});
