// What happens. Keep everything that changes in the state, and replays, rewind and live editing come free.
import { Bullets, type Circle, type Context, clamp, removeWhere, type Setup, sin, strike, touches } from 'tamaya';
import { Barrage, type Emitter } from 'tamaya/patterns';
import { type Content, type Kind, SCREEN } from './content.ts';

export interface Enemy extends Circle {
  kind: Kind;
  /** The x that it sways about. */
  lane: number;
  age: number;
  health: number;
  lastHit: number;
  gun: Emitter;
}

export type State = ReturnType<typeof create>;

/** Bullets that leave this box are removed. */
const AREA = { x: SCREEN.width / 2, y: SCREEN.height / 2, width: SCREEN.width + 16, height: SCREEN.height + 16 };
/** Time to watch the boss go up in fireworks. */
const VICTORY_TICKS = 120;

export function create({ content }: Setup<Content>) {
  return {
    ship: { x: SCREEN.width / 2, y: SCREEN.height - 44, radius: content.ship.radius, reload: 0, safe: 0 },
    score: 0,
    lives: content.ship.lives,
    enemies: [] as Enemy[],
    shots: new Bullets(content.shots),
    bullets: new Barrage(content.bullets, content.patterns),
    /** The tick at which the game is won, once the boss is beaten. */
    winTick: 0,
  };
}

export function step(state: State, context: Context<Content>): void {
  flyShip(state, context);
  sendWaves(state, context);
  flyEnemies(state, context);
  hitEnemies(state, context);
  hitShip(state, context);
  if (context.tick === state.winTick) context.finish('won');
}

function flyShip({ ship, shots }: State, { pad, content, emit }: Context<Content>): void {
  const { speed } = content.ship;
  const stride = pad.x && pad.y ? speed * Math.SQRT1_2 : speed;
  ship.x = clamp(ship.x + pad.x * stride + pad.dragX, 8, SCREEN.width - 8);
  ship.y = clamp(ship.y + pad.y * stride + pad.dragY, 16, SCREEN.height - 10);
  if (ship.reload > 0) ship.reload--;
  if (pad.fire && ship.reload === 0) {
    for (const side of [-4, 4]) shots.add('spark', { x: ship.x + side, y: ship.y - 4 }, 0, content.ship.shotSpeed);
    ship.reload = content.ship.reloadTicks;
    emit('shot');
  }
  shots.move(AREA);
}

function sendWaves({ enemies, bullets }: State, { tick, content, emit }: Context<Content>): void {
  for (const wave of content.waves) {
    const number = (tick - wave.tick) / wave.gap;
    if (!Number.isInteger(number) || number < 0 || number >= wave.count) continue;
    const kind = wave.kind as Kind;
    const { health, radius, attacks } = content.enemies[kind];
    const at = { x: wave.x, y: -radius - 10 };
    enemies.push({
      ...at,
      radius,
      kind,
      lane: wave.x,
      age: 0,
      health,
      lastHit: 0,
      gun: bullets.emitter(attacks[0]!, at),
    });
    if (kind === content.boss.kind) emit('warning');
  }
}

function flyEnemies({ ship, enemies, bullets }: State, { content, random, emit }: Context<Content>): void {
  const scene = { targets: [ship], random, area: AREA };
  bullets.step(scene);
  for (const enemy of enemies) {
    const { speed, sway, swayTicks, health, attacks } = content.enemies[enemy.kind];
    enemy.age++;
    enemy.x = enemy.lane + sin((enemy.age / swayTicks) * 360) * sway;
    enemy.y += speed;
    if (enemy.kind === content.boss.kind) enemy.y = Math.min(enemy.y, content.boss.stopY);

    const attack = attacks[Math.floor((1 - enemy.health / health) * attacks.length)]!;
    if (attack !== enemy.gun.pattern) {
      bullets.cancel(undefined, (bullet) => emit('fizzle', bullet));
      emit('bigFirework', enemy);
      enemy.gun = bullets.emitter(attack, enemy);
    }
    // A shot from off the screen or from behind would be unfair.
    enemy.gun.silent = enemy.y < 0 || enemy.y > SCREEN.height * 0.7;
    bullets.fire(enemy.gun, scene, enemy);
  }
  removeWhere(enemies, (enemy) => enemy.y > SCREEN.height + 30);
}

function hitEnemies(state: State, { tick, content, emit }: Context<Content>): void {
  // Enemies get a moment to fly in, so that their fireworks burst on the screen.
  const targets = state.enemies.filter(({ y, age }) => y > 36 || age > 150);
  strike(state.shots, targets, (enemy, shot) => {
    enemy.health--;
    enemy.lastHit = tick;
    emit('hit', shot);
  });
  for (const enemy of state.enemies.filter(({ health }) => health <= 0)) {
    const { score } = content.enemies[enemy.kind];
    state.score += score;
    emit('points', enemy, score);
    emit(enemy.radius < 10 ? 'firework' : 'bigFirework', enemy);
    if (enemy.kind === content.boss.kind) {
      state.bullets.cancel(undefined, (bullet) => emit('fizzle', bullet));
      state.winTick = tick + VICTORY_TICKS;
      emit('finale', enemy);
    }
  }
  removeWhere(state.enemies, ({ health }) => health <= 0);
}

function hitShip(state: State, { content, emit, finish }: Context<Content>): void {
  const { ship, bullets, enemies } = state;
  if (ship.safe > 0) ship.safe--;
  else if (bullets.hits(ship) > 0 || enemies.some((enemy) => touches(enemy, ship))) {
    emit('explosion', ship);
    bullets.cancel({ ...ship, radius: 50 }, (bullet) => emit('fizzle', bullet));
    ship.safe = content.ship.safeTicks;
    state.lives--;
    if (state.lives === 0) finish('lost');
  }
}
