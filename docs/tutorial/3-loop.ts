import { clamp, defineGame } from 'tamaya';
import { sprites } from '../../games/lessons/bugs.ts';

export default defineGame({
  id: 'bugs-tutorial',
  title: 'Bugs',
  screen: { width: 240, height: 320 },
  background: '#101c18',
  ticksPerSecond: 30,
  sprites,
  controls: { left: 'Move', right: 'Move' },
  content: {
    player: { speed: 2 },
    enemy: { speed: 2 },
  },

  create: () => ({
    player: { x: 120, y: 292 },
    enemy: { x: 120, y: 0 },
  }),

  step(state, { pad, content }) {
    const { player, enemy } = state;
    player.x = clamp(player.x + pad.x * content.player.speed, 8, 232);

    enemy.y += content.enemy.speed;
    if (enemy.y > 328) enemy.y = -8;
  },

  draw({ player, enemy }, gfx) {
    gfx.sprite('red', enemy, { flipY: true });
    gfx.sprite('green', player);
  },
});
