import { clamp, defineGame, touches } from 'tamaya';
import { sprites } from '../../games/lessons/bugs.ts';

// Everything collides as a circle that is about as big as its sprite.
const radius = (sprites.green.width + sprites.green.height) / 4;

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
    enemy: { speed: 2, count: 10 },
  },

  create: ({ content, random }) => ({
    player: { x: 120, y: 292, radius },
    enemies: Array.from({ length: content.enemy.count }, () => ({
      x: random.between(8, 232),
      y: random.between(0, 160),
      radius,
    })),
  }),

  step(state, { pad, content, random, emit, finish }) {
    const { player, enemies } = state;
    player.x = clamp(player.x + pad.x * content.player.speed, 8, 232);

    for (const enemy of enemies) {
      enemy.y += content.enemy.speed;
      if (enemy.y > 328) {
        enemy.x = random.between(8, 232);
        enemy.y = -8;
      }
    }

    const attacker = enemies.find((enemy) => touches(enemy, player));
    if (attacker) {
      emit('explosion', player);
      finish('lost');
    }
  },

  draw({ player, enemies }, gfx) {
    for (const enemy of enemies) gfx.sprite('red', enemy, { flipY: true });
    gfx.sprite('green', player);
  },
});
