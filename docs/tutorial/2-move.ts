import { clamp, defineGame } from 'tamaya';
import { sprites } from '../../games/lessons/bugs.ts';

export default defineGame({
  id: 'bugs-tutorial',
  title: 'Bugs',
  screen: { width: 240, height: 320 },
  background: '#101c18',
  sprites,
  controls: { left: 'Move', right: 'Move' },

  create: () => ({
    player: { x: 120, y: 292 },
  }),

  step(state, { pad }) {
    const { player } = state;
    player.x = clamp(player.x + pad.x * 2, 8, 232);
  },

  draw({ player }, gfx) {
    gfx.sprite('green', player);
  },
});
