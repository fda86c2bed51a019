import { type Box, directionTo, type Gfx, type Point, sin } from 'tamaya';
import { placed } from '../rules/collision.ts';
import { launchLead } from '../rules/enemies.ts';
import type { Content, Enemy, State } from '../rules/state.ts';
import { FIREBALL_HEAD, fireball } from './fire.ts';

/** A rocket's engine sputters for this many pixels of `launchLead`, as a warning. */
const WARNING_LEAD = 36;
const ORIGIN = { x: 0, y: 0 };

function drawEnemy(gfx: Gfx, enemy: Enemy, { ship }: State, content: Content): void {
  const { x, y, kind, phase, age } = enemy;
  if (kind === 'fireball') {
    gfx.sprite(fireball(), { x: x - FIREBALL_HEAD.x, y: y - FIREBALL_HEAD.y }, { anchor: 'topLeft', age });
    return;
  }
  if (kind === 'base') gfx.circle({ x, y: y - 3, radius: 14 + 2 * sin(gfx.time * 11) }, '#ff5060', 0.25);
  if (phase === 'climbing') {
    for (let puff = 1; puff < 6 && puff * 5 < age - 8; puff++) {
      gfx.circle({ x, y: y + 14 + puff * 5 + (age % 4), radius: 1.5 + puff / 2 }, '#e8dce8', 0.4 - puff * 0.06);
    }
    if (age > 3) gfx.sprite('plume', { x, y: y + 12 });
  } else if (phase === 'armed' && launchLead(enemy, ship, content) < WARNING_LEAD) {
    gfx.circle({ x, y: y + 6, radius: 3 + (gfx.time & 2) }, '#ffb040', 0.8);
  }
  gfx.sprite(kind, enemy, { age: gfx.time + (kind === 'ufo' ? 0 : x) });
}

/** Draws the ship with the flame that suits its speed over the ground: none while it hangs still. */
export function drawShip(gfx: Gfx, at: Point, move: Point, scrollSpeed: number): void {
  if (move.x > scrollSpeed) gfx.sprite('afterburner', { x: at.x - 24, y: at.y + 0.5 });
  else if (move.x > 0) gfx.sprite('exhaust', { x: at.x - 20.5, y: at.y + 0.5 });
  gfx.sprite('ship', at, { frame: 1 + Math.sign(move.y) });
}

/** Draws the enemies, the missiles and the ship, in world coordinates. */
export function drawThings(gfx: Gfx, state: State, content: Content): void {
  for (const enemy of state.enemies) drawEnemy(gfx, enemy, state, content);
  for (const bomb of state.bombs) gfx.sprite('bomb', bomb, { angle: directionTo(ORIGIN, bomb.move) - 90 });
  for (const { x, y } of state.shots) gfx.sprite('shot', { x: x - 3, y });
  const { ship, fuel, crashedAt } = state;
  if (crashedAt === null) drawShip(gfx, ship, { x: fuel > 0 ? ship.move.x : 0, y: ship.move.y }, content.scrollSpeed);
}

/** Every box that can collide, in screen pixels. */
export function hitboxes(state: State, { bodies, shot, bomb }: Content): Box[] {
  const onScreen = ({ x, y }: Point, body: readonly Box[]): Box[] =>
    body.map((part) => placed({ x: x - state.scroll, y }, part));
  return [
    ...(state.crashedAt === null ? onScreen(state.ship, bodies.ship) : []),
    ...state.enemies.flatMap((enemy) => onScreen(enemy, bodies[enemy.kind])),
    ...state.shots.flatMap((missile) => onScreen(missile, [shot.body])),
    ...state.bombs.flatMap((missile) => onScreen(missile, [bomb.body])),
  ];
}
