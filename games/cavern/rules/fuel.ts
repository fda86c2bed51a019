import type { Content, State, Step } from './state.ts';

/** How many ticks a full tank lasts on this loop. */
export function fullTank({ loop }: State, { fuel }: Content): number {
  return fuel.ticksByLoop[Math.min(loop, fuel.ticksByLoop.length) - 1]!;
}

/** From 0 for empty to 1 for full. */
export function fuelLevel(state: State, content: Content): number {
  return state.fuel / fullTank(state, content);
}

export function isLowOnFuel(state: State, content: Content): boolean {
  return fuelLevel(state, content) < content.fuel.alarmBelow;
}

export function burnFuel(state: State, { content, tick, emit }: Step): void {
  const wasLow = isLowOnFuel(state, content);
  state.fuel = Math.max(0, state.fuel - 1);
  if (isLowOnFuel(state, content) && (!wasLow || tick % content.fuel.alarmTicks === 0)) emit('lowFuel', state.ship);
}

export function refuel(state: State, content: Content): void {
  const full = fullTank(state, content);
  state.fuel = Math.min(full, state.fuel + full * content.fuel.refill);
}
