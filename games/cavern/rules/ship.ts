import { clamp } from 'tamaya';
import { FIELD_BOTTOM, SCREEN } from '../stage/stage.ts';
import { firstImpact, travel } from './collision.ts';
import { destroy } from './score.ts';
import type { Content, State, Step } from './state.ts';

/** Where the ship bursts, as fractions of its length from its centre. */
const WRECK_SPARKS = [-1 / 3, 0, 1 / 3];

/** The screen x of the ship's centre when it is at rest. */
function restX({ ship }: Content): number {
  return ship.restLeft + ship.width / 2;
}

const lowestY = ({ ship }: Content): number => FIELD_BOTTOM - ship.height / 2;

/** Picks the ship's move. The screen has already scrolled, so a ship that stays put in the world drifts back. */
export function steer({ ship, scroll, fuel }: State, { pad, content }: Step): void {
  const { forwardSpeed, verticalSpeed, highestTop, height } = content.ship;
  const hasFuel = fuel > 0;
  const thrust = hasFuel && pad.right ? content.scrollSpeed + forwardSpeed : 0;
  const descent = hasFuel ? pad.y * verticalSpeed : verticalSpeed / 2;
  ship.move.x = clamp(ship.x + thrust, scroll + restX(content), scroll + SCREEN.width / 2) - ship.x;
  ship.move.y = clamp(ship.y + descent, highestTop + height / 2, lowestY(content)) - ship.y;
}

function crash(state: State, { content, emit, tick }: Step): void {
  const { ship } = state;
  state.crashedAt = tick;
  if (state.clearedAt === null) state.lives--;
  emit('death', ship);
  for (const [order, along] of WRECK_SPARKS.entries()) {
    emit('wreck', { x: ship.x + along * content.ship.width, y: ship.y }, order);
  }
}

/** Moves the ship as far as it gets. */
export function flyShip(state: State, step: Step): void {
  const { ship } = state;
  const { content } = step;
  const impact = firstImpact(ship, content.bodies.ship, state.enemies, content);
  travel(ship, impact?.time);
  const rammed = impact?.enemy;
  if (rammed && rammed.kind !== 'base' && rammed.kind !== 'fireball') destroy(state, rammed, step);
  // A map need not have a floor, and a ship with no fuel must still come to an end.
  if (impact || (state.fuel === 0 && ship.y >= lowestY(content))) crash(state, step);
}
