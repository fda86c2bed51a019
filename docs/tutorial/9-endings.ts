import { type Circle, clamp, defineGame, removeWhere, touches } from 'tamaya';
import { sprites } from '../../games/lessons/bugs.ts';

// Everything collides as a circle that is about as big as its sprite.
const radius = (sprites.green.width + sprites.green.height) / 4;

interface Enemy extends Circle {
  hitPoints: number;
}

export default defineGame({
  id: 'bugs-tutorial',
  title: 'Bugs',
  screen: { width: 240, height: 320 },
  background: '#101c18',
  ticksPerSecond: 30,
  sprites,
  controls: { left: 'Move', right: 'Move', fire: 'Fire' },
  content: {
    player: { speed: 2, hitPoints: 10, safeTicks: 20 },
    enemy: { speed: 2, hitPoints: 2, count: 10 },
    bullet: { speed: 6, reloadTicks: 20, most: 5 },
  },

  create: ({ content, random }) => ({
    player: { x: 120, y: 292, radius, reload: 0, safeTicks: 0 },
    enemies: Array.from({ length: content.enemy.count }, () => ({
      x: random.between(8, 232),
      y: random.between(0, 160),
      radius,
      hitPoints: content.enemy.hitPoints,
    })),
    bullets: [] as Circle[],
    lives: content.player.hitPoints,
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

    function hurt(enemy: Enemy): void {
      enemy.hitPoints--;
      emit(enemy.hitPoints > 0 ? 'hit' : 'explosion', enemy);
      if (enemy.hitPoints === 0) state.score++;
      removeWhere(enemies, (other) => other.hitPoints === 0);
    }

    removeWhere(bullets, (bullet) => {
      const target = enemies.find((enemy) => touches(enemy, bullet));
      if (target) hurt(target);
      return target !== undefined;
    });

    const attacker = enemies.find((enemy) => touches(enemy, player));
    if (player.safeTicks > 0) player.safeTicks--;
    else if (attacker) {
      hurt(attacker);
      state.lives--;
      player.safeTicks = content.player.safeTicks;
      emit('explosion', player);
    }

    if (state.lives === 0) finish('lost');
    else if (enemies.length === 0) finish('won');
  },

  draw({ player, enemies, bullets, lives, score }, gfx, { content }) {
    for (const enemy of enemies) gfx.sprite('red', enemy, { flipY: true });
    for (const bullet of bullets) gfx.sprite('spit', bullet);
    gfx.sprite('green', player, { alpha: player.safeTicks % 2 === 1 ? 0.3 : 1 });

    gfx.hud();
    gfx.rect(6, 310, 50, 5, 'white');
    gfx.rect(6, 310, (50 * lives) / content.player.hitPoints, 5, 'red');
    gfx.text(`Killed: ${score}/${content.enemy.count}`, { x: 234, y: 309 }, { align: 'right' });
  },

  drawEnding(gfx, { outcome }, prompt) {
    gfx.rect(0, 0, 240, 320, 'black', 0.6);
    const [words, colour] = outcome === 'won' ? ['Game Clear', 'white'] : ['Game Over', 'red'];
    gfx.text(words, { x: 120, y: 130 }, { colour, align: 'centre', scale: 3 });
    gfx.text(prompt, { x: 120, y: 180 }, { align: 'centre' });
  },
});
