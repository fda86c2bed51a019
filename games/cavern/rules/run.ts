import { removeWhere, type Setup, type Standing } from 'tamaya';
import { chooseEnemyMoves, moveEnemies, revealObjects, sendThreat } from './enemies.ts';
import { burnFuel, fuelLevel, fullTank } from './fuel.ts';
import { flyShip, steer } from './ship.ts';
import type { Content, State, Step } from './state.ts';
import { flyMissiles, useWeapons } from './weapons.ts';

/** What a run keeps from one checkpoint to the next. */
type Progress = Pick<State, 'section' | 'loop' | 'firstLoop' | 'score' | 'lives'>;

function atCheckpoint({ section, loop, firstLoop, score, lives }: Progress, setup: Setup<Content>): State {
  const { content } = setup;
  const { x, start, firstObject } = content.course.sections[section]!;
  const state: State = {
    scroll: x,
    section,
    loop,
    firstLoop,
    score,
    lives,
    fuel: 0,
    ship: { x: start.x, y: start.y, move: { x: 0, y: 0 } },
    shots: [],
    bombs: [],
    reload: { shot: 0, bomb: 0 },
    enemies: [],
    nextObject: firstObject,
    crashedAt: null,
    clearedAt: null,
  };
  state.fuel = fullTank(state, content);
  revealObjects(state, setup);
  return state;
}

/** The state before the first tick, at the section and loop that the options name. */
export function create(setup: Setup<Content>): State {
  const { content, options } = setup;
  const section = Number(options.stage) - 1;
  const { length } = content.course.sections;
  if (section >= length) throw new RangeError(`There is no section ${section + 1}: this stage has ${length}.`);
  const loop = Number(options.loop);
  return atCheckpoint({ section, loop, firstLoop: loop, score: 0, lives: content.lives }, setup);
}

function scrollOn(state: State, step: Step): void {
  const { sections } = step.content.course;
  state.scroll += step.content.scrollSpeed;
  while (state.section + 1 < sections.length && state.scroll >= sections[state.section + 1]!.x) {
    state.section++;
    step.emit('checkpoint', state.ship);
    if (sections[state.section]!.threat === 'fireballs') {
      for (const enemy of state.enemies) if (enemy.kind === 'ufo') step.emit('vanish', enemy);
      removeWhere(state.enemies, ({ kind }) => kind === 'ufo');
    }
  }
  revealObjects(state, step);
  sendThreat(state, step);
}

/** Ends the wait after a crash or after the base has fallen, when its time is up. */
function moveOn(state: State, step: Step): void {
  const { tick, content } = step;
  const { crashedAt, clearedAt } = state;
  const wreckHasBurntOut = crashedAt !== null && tick >= crashedAt + content.respawnTicks;
  if (wreckHasBurntOut && state.lives <= 0) {
    step.emit('gameOver', state.ship);
    step.finish('lost');
  } else if (clearedAt !== null) {
    if (tick < clearedAt + content.clearTicks) return;
    Object.assign(state, atCheckpoint({ ...state, section: 0, loop: state.loop + 1 }, step));
  } else if (wreckHasBurntOut) Object.assign(state, atCheckpoint(state, step));
}

/** One tick. Missiles land before the ship moves, so a last-moment shot saves it. */
export function step(state: State, context: Step): void {
  const isFlying = state.crashedAt === null;
  if (isFlying) {
    scrollOn(state, context);
    steer(state, context);
    useWeapons(state, context);
    if (state.clearedAt === null) burnFuel(state, context);
  }
  chooseEnemyMoves(state, context);
  flyMissiles(state, context);
  if (isFlying) flyShip(state, context);
  moveEnemies(state, context);
  moveOn(state, context);
}

/** The usual summary, with `fuel` from 0 to 1, and `loop` and `section` from 1. `player` is the ship's centre. */
export function summary(state: State, content: Content): Standing {
  const { score, lives, ship, scroll, loop, section } = state;
  const player = { x: ship.x - scroll, y: ship.y };
  return { score, lives, player, fuel: fuelLevel(state, content), loop, section: section + 1 };
}
