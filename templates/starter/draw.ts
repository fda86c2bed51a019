// How it looks. Nothing here may change the state.
import { drawBullets, drawHealthBar, type GameGfx, Random, type View } from 'tamaya';
import { type Content, SCREEN } from './content.ts';
import { drawFinale } from './effects.ts';
import type { State } from './rules.ts';

const { width, height } = SCREEN;
const SKY = [
  '#0a0a24',
  '#0c0c2b',
  '#0f0e32',
  '#131039',
  '#181340',
  '#1e1547',
  '#26184d',
  '#301b53',
  '#3c1f58',
  '#4b235c',
  '#5d285f',
  '#722e60',
];

export function draw(state: State, gfx: GameGfx, { content, tick, time }: View<Content>): void {
  const { ship, enemies } = state;
  drawSky(gfx, time);
  // Tick 0 is the title screen and the countdown.
  if (tick === 0) drawFinale(gfx, time % 180);
  gfx.endBackground();
  drawBullets(gfx, state.shots);
  for (const enemy of enemies) {
    gfx.sprite(enemy.kind, enemy, { age: enemy.age, tint: tick - enemy.lastHit < 8 ? '#ffd0d0' : 'white' });
  }
  if (state.lives > 0) gfx.sprite('ship', ship, { alpha: ship.safe % 12 < 6 ? 1 : 0.35 });
  // Bullets go over the effects, so that no explosion hides one.
  gfx.effects();
  drawBullets(gfx, state.bullets);

  gfx.hud();
  gfx.text(String(state.score).padStart(6, '0'), { x: 4, y: 4 }, { shadow: 'black' });
  for (let life = 0; life < state.lives; life++) gfx.sprite('life', { x: width - 8 - life * 9, y: 8 });
  const boss = enemies.find(({ kind }) => kind === content.boss.kind);
  if (boss) {
    const bar = { x: width / 2, y: 18, width: width - 10, height: 2 };
    drawHealthBar(gfx, bar, boss.health / content.enemies[boss.kind].health, '#ff4f9a');
  }
}

function drawSky(gfx: GameGfx, time: number): void {
  const band = height / SKY.length;
  for (const [row, colour] of SKY.entries()) gfx.rect(0, row * band, width, band, colour);

  // The same seed gives the same stars in every frame, so they need no state.
  const random = new Random(7);
  for (let star = 0; star < 70; star++) {
    const speed = random.between(0.05, 0.6);
    const y = (random.between(0, height) + time * speed) % height;
    gfx.rect(random.between(0, width), y, 1, speed > 0.5 ? 2 : 1, '#cfd8ff', 0.15 + speed);
  }

  const moon = { x: 140, y: 62 };
  for (const radius of [38, 29, 22]) gfx.circle({ ...moon, radius }, '#9fa8ff', 0.05);
  gfx.sprite('moon', moon);
  gfx.sprite('mountain', { x: 62, y: height - 42 });
  for (let cloud = 0; cloud < 5; cloud++) {
    const y = ((cloud * 56 + time * random.between(0.25, 0.6)) % (height + 40)) - 20;
    gfx.sprite('cloud', { x: random.between(0, width), y }, { alpha: 0.3, flipX: cloud % 2 === 0 });
  }
  gfx.sprite('town', { x: width / 2, y: height - 22 });
}
