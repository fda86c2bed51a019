import { approach, clamp, type Options, type Pad, phases } from 'tamaya';
import { SCREEN } from '../stage/stage.ts';
import { isHit } from './danger.ts';
import { cancelBullets } from './guns.ts';
import { dropItem } from './items.ts';
import { chargeMultiplier } from './score.ts';
import { fireShots } from './shots.ts';
import type { Content, Ship, Tick, World } from './state.ts';
import { NEVER } from './targets.ts';

const HOME_Y = 276;
export const MAX_POWER = 3;
/** A button that was being hammered as the last life went must not spend a continue. */
export const CONTINUE_DELAY_TICKS = 60;
export const EDGE = { side: 8, top: 30, bottom: 14 };
const FOCUS_PER_TICK = 0.2;
const GAP_BETWEEN_PLAYERS = 56;

export function createShip(player: number, power: number, content: Content, options: Options): Ship {
  return {
    phase: 'flying',
    age: 0,
    player,
    kind: String(player === 0 ? options.ship : options.ship2),
    x: SCREEN.width / 2 + (options.players === 2 ? (player - 0.5) * GAP_BETWEEN_PLAYERS : 0),
    y: HOME_Y,
    vx: 0,
    vy: 0,
    lean: 0,
    dragged: false,
    shotTick: NEVER,
    focus: 0,
    power,
    lives: difficultyOf(content, options).lives,
    bombs: content.ship.bombs,
    score: 0,
    charge: 0,
    chargeHold: 0,
    reload: 0,
    shield: 0,
    bomb: 0,
  };
}

export function difficultyOf({ difficulties }: Content, options: Options): Content['difficulties']['normal'] {
  return difficulties[options.difficulty as keyof typeof difficulties];
}

function steer(ship: Ship, pad: Pad, { content, options }: Tick): void {
  const kind = content.ships[ship.kind]!;
  const speed = (pad.focus ? kind.focusedSpeed : kind.speed) * (pad.x && pad.y ? Math.SQRT1_2 : 1);
  const grip = options.inertia ? content.ship.acceleration : Infinity;
  ship.vx = approach(ship.vx, pad.x * speed, grip);
  ship.vy = approach(ship.vy, pad.y * speed, grip);
  const follow = pad.focus ? kind.focusedSpeed / kind.speed : 1;
  ship.x = clamp(ship.x + ship.vx + pad.dragX * follow, EDGE.side, SCREEN.width - EDGE.side);
  ship.y = clamp(ship.y + ship.vy + pad.dragY * follow, EDGE.top, SCREEN.height - EDGE.bottom);
  ship.lean += (ship.vx + pad.dragX - ship.lean) / 3;
  ship.dragged ||= pad.dragX !== 0;
  ship.focus = approach(ship.focus, pad.focus ? 1 : 0, FOCUS_PER_TICK);
}

function dropBomb(ship: Ship, cost: number, world: World, { content, emit }: Tick): void {
  ship.bombs -= cost;
  ship.bomb = content.bomb.ticks;
  ship.shield = Math.max(ship.shield, content.bomb.shieldTicks);
  if (world.boss) world.boss.clean = false;
  emit('bomb', ship);
}

/** Drops a bomb if the player asks for one and can. */
function tryBomb(ship: Ship, world: World, context: Tick): boolean {
  if (!context.pads[ship.player]!.pressed.bomb || ship.bombs === 0 || ship.bomb > 0) return false;
  if (world.phase === 'tally') return false;
  dropBomb(ship, 1, world, context);
  return true;
}

function die(ship: Ship, world: World, context: Tick): Ship['phase'] {
  context.emit('death', ship);
  cancelBullets(world, context);
  world.tally.misses++;
  if (world.boss) world.boss.clean = false;
  if (ship.power > 0) {
    ship.power--;
    dropItem(world, 'power', { x: ship.x, y: Math.min(ship.y, SCREEN.height / 2) });
  }
  ship.charge = 0;
  ship.bombs = Math.max(ship.bombs, context.content.ship.bombs);
  return --ship.lives > 0 ? 'dead' : 'out';
}

/** Whether a ship that is out may continue: for as long as anyone is flying, or counting down. */
export function mayContinue({ ships }: World, content: Content, options: Options): boolean {
  return options.mode !== 'daily' && ships.some(({ lives, age }) => lives > 0 || age < content.ship.continueTicks);
}

export const stepShip = phases<Ship, World, Tick>({
  flying(ship, world, context) {
    const pad = context.pads[ship.player]!;
    steer(ship, pad, context);
    if (ship.shield > 0) ship.shield--;
    if (ship.reload > 0) ship.reload--;
    if (pad.fire && ship.reload === 0 && world.phase !== 'tally') fireShots(ship, world, context);
    tryBomb(ship, world, context);
    const wings = { x: ship.x, y: ship.y, radius: context.content.graze.radius };
    chargeMultiplier(ship, ship.shield > 0 ? 0 : world.bullets.graze(wings), world, context);
    if (ship.shield > 0 || !isHit(ship, context.content.ship.hitRadius, world, context.content)) return;
    context.emit('struck', ship);
    return 'struck';
  },
  struck(ship, world, context) {
    if (tryBomb(ship, world, context)) return 'flying';
    if (ship.age + 1 < context.content.ship.graceTicks) return;
    if (ship.bombs === 0 || !difficultyOf(context.content, context.options).autoBomb) return die(ship, world, context);
    dropBomb(ship, ship.bombs, world, context);
    context.emit('autoBomb', ship);
    return 'flying';
  },
  dead(ship, _world, { content }) {
    if (ship.age < content.ship.respawnTicks) return;
    Object.assign(ship, { y: HOME_Y, vx: 0, vy: 0, shield: content.ship.shieldTicks });
    return 'flying';
  },
  out(ship, world, { content, options, pads, emit }) {
    const { pressed } = pads[ship.player]!;
    if (ship.age < CONTINUE_DELAY_TICKS || !mayContinue(world, content, options)) return;
    if (!pressed.fire && !pressed.bomb) return;
    Object.assign(ship, createShip(ship.player, MAX_POWER, content, options));
    emit('powerUp', ship);
    return 'dead';
  },
});
