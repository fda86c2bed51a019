import { type Circle, clamp, defineGame, removeWhere, touches } from 'tamaya';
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
  controls: { left: 'Move', right: 'Move', fire: 'Fire' },
  content: {
    player: { speed: 2 },
    enemy: { speed: 2, count: 10 },
    bullet: { speed: 6, reloadTicks: 20, most: 5 },
  },

  create: ({ content, random }) => ({
    player: { x: 120, y: 292, radius, reload: 0 },
    enemies: Array.from({ length: content.enemy.count }, () => ({
      x: random.between(8, 232),
      y: random.between(0, 160),
      radius,
    })),
    bullets: [] as Circle[],
    score: 0,
  }),

  step(state, { pad, content, random, emit, finish }) {
    const { player, enemies, bullets } = state;
    player.x = clamp(player.x + pad.x * content.player.speed, 8, 232);

    for (const bullet of bullets) bullet.y -= content.bullet.speed;
    removeWhere(bullets, (bullet) => bullet.y < -8);
    if (player.reload > 0) player.reload--;
    if (pad.fire && player.reload === 0 && bullets.length < content.bullet.most) {
      bullets.push({ x: player.x, y: player.y - 8, radius });
      player.reload = content.bullet.reloadTicks;
      emit('shot');
    }

    for (const enemy of enemies) {
      enemy.y += content.enemy.speed;
      if (enemy.y > 328) {
        enemy.x = random.between(8, 232);
        enemy.y = -8;
      }
    }

    function hurt(enemy: Circle): void {
      emit('explosion', enemy);
      state.score++;
      removeWhere(enemies, (other) => other === enemy);
    }

    removeWhere(bullets, (bullet) => {
      const target = enemies.find((enemy) => touches(enemy, bullet));
      if (target) hurt(target);
      return target !== undefined;
    });

    const attacker = enemies.find((enemy) => touches(enemy, player));
    if (attacker) {
      emit('explosion', player);
      finish('lost');
    }
  },

  draw({ player, enemies, bullets }, gfx) {
    for (const enemy of enemies) gfx.sprite('red', enemy, { flipY: true });
    for (const bullet of bullets) gfx.sprite('spit', bullet);
    gfx.sprite('green', player);
  },
});
