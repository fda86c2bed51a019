import { approach, type Box, removeWhere } from 'tamaya';
import { FIELD_BOTTOM, SCREEN } from '../stage/stage.ts';
import { firstImpact, travel } from './collision.ts';
import { strike } from './score.ts';
import type { Content, Mover, State, Step } from './state.ts';

/** A fresh press needs no reload, so tapping is never slower than holding. */
export function useWeapons({ ship, shots, bombs, reload }: State, { pad, content, emit }: Step): void {
  const { shot, bomb } = content;
  if (reload.shot > 0) reload.shot--;
  if (reload.bomb > 0) reload.bomb--;
  if (pad.fire && (pad.pressed.fire || reload.shot <= 0) && shots.length < shot.most) {
    // It starts within the ship, so that it cannot appear beyond a wall at the ship's nose.
    const x = ship.x + content.ship.width / 2 - shot.body.width;
    shots.push({ x, y: ship.y, move: { x: shot.speed + content.scrollSpeed, y: 0 } });
    reload.shot = shot.repeatTicks;
    emit('shot', ship);
  }
  if (pad.bomb && (pad.pressed.bomb || reload.bomb <= 0) && bombs.length < bomb.most) {
    bombs.push({ x: ship.x, y: ship.y + bomb.body.height / 2, move: { x: bomb.throwSpeed, y: 0 } });
    reload.bomb = bomb.repeatTicks;
    emit('bomb', ship);
  }
}

/** Moves a shot or a bomb, and tells whether it is spent. */
function fly(state: State, missile: Mover, body: Box, step: Step): boolean {
  const impact = firstImpact(missile, [body], state.enemies, step.content);
  travel(missile, impact?.time);
  if (!impact && missile.y < FIELD_BOTTOM) return missile.x > state.scroll + SCREEN.width;
  step.emit('hit', missile);
  if (impact?.enemy) strike(state, impact.enemy, step);
  return true;
}

/** Drag and gravity, which turn a bomb's throw into a straight fall. */
export function bendBomb({ move }: Mover, { bomb }: Content): void {
  move.x = approach(move.x, 0, bomb.drag);
  move.y = approach(move.y, bomb.fallSpeed, bomb.gravity);
}

export function flyMissiles(state: State, step: Step): void {
  const { shot, bomb } = step.content;
  for (const missile of state.bombs) bendBomb(missile, step.content);
  removeWhere(state.shots, (missile) => fly(state, missile, shot.body, step));
  removeWhere(state.bombs, (missile) => fly(state, missile, bomb.body, step));
}
