import { removeWhere } from 'tamaya';
import { refuel } from './fuel.ts';
import type { Enemy, State, Step } from './state.ts';

function award(state: State, points: number, { content, emit }: Step): void {
  if (state.score < content.extraLifeScore && state.score + points >= content.extraLifeScore) {
    state.lives++;
    emit('extraLife', state.ship);
  }
  state.score += points;
}

/** Blows an enemy up, for no points. */
export function destroy(state: State, enemy: Enemy, { emit }: Step): void {
  removeWhere(state.enemies, (other) => other === enemy);
  emit('explosion', enemy);
}

/** What a shot or a bomb does to the enemy that it hits. */
export function strike(state: State, enemy: Enemy, step: Step): void {
  const { content, random, emit, tick } = step;
  const { points } = content;
  if (enemy.kind === 'fireball') return;
  destroy(state, enemy, step);
  switch (enemy.kind) {
    case 'rocket':
      award(state, enemy.phase === 'climbing' ? points.flyingRocket : points.rocket, step);
      break;
    case 'tank':
      refuel(state, content);
      emit('refuel', enemy);
      award(state, points.tank, step);
      break;
    case 'mystery': {
      const value = random.pick(points.mystery);
      emit('mystery', enemy, value);
      award(state, value, step);
      break;
    }
    case 'ufo':
      award(state, points.ufo, step);
      break;
    case 'base':
      // A short last section shows several copies of its one base.
      removeWhere(state.enemies, ({ kind }) => kind === 'base');
      state.clearedAt = tick;
      emit('clear', enemy, points.base);
      award(state, points.base, step);
  }
}
