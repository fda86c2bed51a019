import { approach, type Point, phases, removeWhere, sin } from 'tamaya';
import { OBJECT_SIZE, objectAt } from '../stage/course.ts';
import { FIELD_TOP, SCREEN } from '../stage/stage.ts';
import { middleOfOpening } from '../stage/terrain.ts';
import { timeToTerrain, travel } from './collision.ts';
import type { Content, Enemy, EnemyKind, State, Step } from './state.ts';

/** Far enough behind the screen that a fireball's tail has left it too. */
const GONE_BEHIND = 48;

function newEnemy(kind: EnemyKind, phase: Enemy['phase'], { x, y }: Point, aim = 0): Enemy {
  return { kind, phase, age: 0, x, y, move: { x: 0, y: 0 }, aim };
}

/** How many pixels too soon it is for a rocket's climb to meet the ship. It launches when this is below 0. */
export function launchLead(rocket: Enemy, ship: Point, content: Content): number {
  const climbUntilShipArrives = ((rocket.x - ship.x + rocket.aim) * content.rocket.climbSpeed) / content.scrollSpeed;
  return climbUntilShipArrives - (rocket.y - ship.y);
}

const chooseMove = phases<Enemy, State, Step>({
  standing: () => undefined,
  armed: (self, { ship, crashedAt }, { content, emit }) => {
    if (crashedAt !== null || launchLead(self, ship, content) >= 0) return undefined;
    emit('launch', self);
    return 'climbing';
  },
  climbing: (self, _state, { content }) => {
    self.move.y = -content.rocket.climbSpeed;
  },
  weaving: (self, _state, { content: { ufo, course } }) => {
    self.aim = approach(self.aim, middleOfOpening(course.terrain, self.x), ufo.followSpeed);
    self.move.x = -ufo.speed;
    self.move.y = self.aim + ufo.weave * sin((360 * self.age) / ufo.weaveTicks) - self.y;
  },
  streaking: (self, { crashedAt }, { content }) => {
    self.move.x = (crashedAt === null ? content.scrollSpeed : 0) - content.fireball.speed;
  },
});

export function chooseEnemyMoves(state: State, step: Step): void {
  for (const enemy of state.enemies) chooseMove(enemy, state, step);
}

/** Rockets and fireballs burst on terrain, which is what makes a valley a shelter. */
export function moveEnemies({ enemies, scroll }: State, { content, emit }: Step): void {
  removeWhere(enemies, (enemy) => {
    const fragile = enemy.phase === 'climbing' || enemy.phase === 'streaking';
    const time = fragile ? timeToTerrain(enemy, content.bodies[enemy.kind], content) : Infinity;
    travel(enemy, Math.min(time, 1));
    if (time < Infinity && enemy.x < scroll + SCREEN.width) emit('shatter', enemy);
    return time < Infinity || enemy.x < scroll - GONE_BEHIND || enemy.y < FIELD_TOP - 2 * OBJECT_SIZE;
  });
}

/** Brings in the course's objects as they reach the right of the screen. */
export function revealObjects(state: State, { content, random }: Pick<Step, 'content' | 'random'>): void {
  for (;;) {
    const object = objectAt(content.course, state.nextObject);
    if (!object || object.x > state.scroll + SCREEN.width + OBJECT_SIZE) return;
    state.nextObject++;
    if (object.kind === 'rocket' && object.threat === 'rockets') {
      const { leastOffset, mostOffset } = content.rocket;
      state.enemies.push(newEnemy('rocket', 'armed', object, random.between(leastOffset, mostOffset)));
    } else if (object.kind !== 'base' || state.clearedAt === null) {
      state.enemies.push(newEnemy(object.kind, 'standing', object));
    }
  }
}

/** Sends in the section's UFO or fireball, if this tick's scrolling has made one due. */
export function sendThreat({ enemies, scroll, section }: State, { content, random }: Step): void {
  const { ufo, fireball, course } = content;
  const { threat, x: start } = course.sections[section]!;
  if (threat !== 'ufos' && threat !== 'fireballs') return;
  if ((scroll - start) % (threat === 'ufos' ? ufo : fireball).spacing >= content.scrollSpeed) return;
  const x = scroll + SCREEN.width + OBJECT_SIZE;
  if (threat === 'ufos') {
    const y = middleOfOpening(course.terrain, x);
    enemies.push(newEnemy('ufo', 'weaving', { x, y }, y));
  } else enemies.push(newEnemy('fireball', 'streaking', { x, y: random.between(fireball.highest, fireball.lowest) }));
}
