// Lesson: sprites from text, and shooting.
import { type Box, clamp, defineGame, removeWhere, sprite, touches } from 'tamaya';

// Each digit is one pixel, and the table says which colour it stands for.
const ship = sprite(
  { 0: 'transparent', 1: 'white', 2: '#9ab', 3: '#457', 4: 'cyan', 5: 'red', 6: 'orange' },
  `
  0000000120000000
  0000000120000000
  0000001122000000
  0000001442000000
  0000011442200000
  0050014443200500
  0050011332200500
  0010111122220200
  0011121122322200
  0111521122352220
  1115521552355222
  1122321552332332
  1203321122333032
  1000332333330002
  0000056006500000
  0000006006000000`,
);

// A blank line starts the next frame of an animation.
const saucer = sprite(
  { 0: 'transparent', 1: 'white', 2: 'lime', 3: '#c7f', 4: 'purple', 5: '#427', 6: 'yellow' },
  `
  0000000000000000
  0000002222000000
  0000021122200000
  0000212222220000
  0000225225220000
  0000222222220000
  0033333333333400
  0331133333333440
  3333333333334444
  4664455446644554
  5444444444444445
  0555555555555550
  0000554444550000
  0005500660055000
  0055000000005500
  0000000000000000

  0000000000000000
  0000002222000000
  0000021122200000
  0000212222220000
  0000225225220000
  0000222222220000
  0033333333333400
  0331133333333440
  3333333333334444
  4554466445544664
  5444444444444445
  0555555555555550
  0000554444550000
  0000500660050000
  0005500660055000
  0000000000000000`,
);

export default defineGame({
  id: 'ship',
  title: 'Ship',
  screen: { width: 240, height: 240 },
  ticksPerSecond: 33,
  content: { shipSpeed: 4, bulletSpeed: 8, enemySpeed: 3, enemyChance: 0.09, quietTicks: 66, points: 10 },

  create: () => ({
    player: { x: 120, y: 208, width: 16, height: 16 },
    bullets: [] as Box[],
    enemies: [] as Box[],
    score: 0,
  }),

  step(state, { tick, pad, content, random, emit, finish }) {
    const { player, bullets, enemies } = state;
    player.x = clamp(player.x + pad.x * content.shipSpeed, 8, 232);
    player.y = clamp(player.y + pad.y * content.shipSpeed, 8, 232);

    for (const bullet of bullets) bullet.y -= content.bulletSpeed;
    if (pad.fire) bullets.push({ x: player.x, y: player.y - 9, width: 2, height: 2 });
    if (pad.fire && tick % 3 === 0) emit('shot');
    removeWhere(bullets, (bullet) => bullet.y < 0);

    if (tick > content.quietTicks && random.chance(content.enemyChance)) {
      enemies.push({ x: random.between(8, 232), y: -8, width: 16, height: 16 });
    }
    for (const enemy of enemies) enemy.y += content.enemySpeed;
    removeWhere(enemies, (enemy) => {
      const hit = bullets.find((bullet) => touches(bullet, enemy));
      if (!hit) return enemy.y > 248;
      removeWhere(bullets, (bullet) => bullet === hit);
      state.score += content.points;
      emit('explosion', enemy);
      return true;
    });

    if (enemies.some((enemy) => touches(enemy, player))) {
      emit('explosion', player);
      finish('lost');
    }
  },

  draw({ player, bullets, enemies, score }, gfx, { outcome }) {
    for (const bullet of bullets) gfx.box(bullet, 'grey');
    for (const enemy of enemies) gfx.sprite(saucer, enemy);
    if (outcome === 'playing') gfx.sprite(ship, player);
    gfx.text(`Score ${score}`, { x: 4, y: 4 });
  },
});
