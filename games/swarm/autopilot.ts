import { type AutopilotHints, type Button, clamp, distance, input, type Point, velocity } from 'tamaya';
import { isHit, someBody } from './rules/danger.ts';
import { onScreen } from './rules/field.ts';
import type { Content, Ship, World } from './rules/state.ts';
import { SCREEN } from './stage/stage.ts';

const MOVES: Button[][] = [[], ['left'], ['right'], ['up'], ['down']];
const DIAGONALS: Button[][] = [
  ['up', 'left'],
  ['up', 'right'],
  ['down', 'left'],
  ['down', 'right'],
];
/** How far ahead, in ticks, and how near, in pixels, a bullet counts as a threat. */
const FORESIGHT = { ticks: 28, pixels: 13 };
/** Bullets further off than this are not looked at. */
const SIGHT_PIXELS = 80;
const CRUISING_Y = 250;
const ELBOW_ROOM = 36;
const WEIGHT = { threat: 160, body: 6, laser: 8, aim: 1.1, height: 0.2, upgrade: 150, tick: 100 };

/** Adds up the bullets that would pass close if the ship stayed where it is, the soonest counting most. */
function threatTo({ x, y }: Point, { bullets: { motion, count } }: World): number {
  let threat = 0;
  for (let at = 0; at < count * 4; at += 4) {
    const awayX = x - motion[at]!;
    const awayY = y - motion[at + 1]!;
    if (awayX * awayX + awayY * awayY > SIGHT_PIXELS * SIGHT_PIXELS) continue;
    const dx = motion[at + 2]!;
    const dy = motion[at + 3]!;
    const ticks = Math.min(Math.max((awayX * dx + awayY * dy) / (dx * dx + dy * dy + 1e-6), 0), FORESIGHT.ticks);
    const missX = awayX - dx * ticks;
    const missY = awayY - dy * ticks;
    const nearness = 1 - Math.sqrt(missX * missX + missY * missY) / FORESIGHT.pixels;
    if (nearness > 0) threat += nearness * nearness * (1 - ticks / (FORESIGHT.ticks * 1.4));
  }
  return threat;
}

/** How far the ship is inside the path of lasers, lit or not. */
function laserThreat({ x, y }: Point, { bullets }: World): number {
  let threat = 0;
  for (const laser of bullets.lasers) {
    const along = velocity(laser.direction, 1);
    if ((x - laser.x) * along.x + (y - laser.y) * along.y < 0) continue;
    const aside = Math.abs((x - laser.x) * along.y - (y - laser.y) * along.x);
    threat += Math.max(bullets.styles[laser.style]!.radius + FORESIGHT.pixels - aside, 0);
  }
  return threat;
}

/** Where it would like to be: on a useful item, or else under the best target. */
export function goalOf(ship: Ship, world: World): Point {
  const item = world.items.find(({ kind, y }) => kind !== 'score' && y > SCREEN.height / 2.5);
  if (item) return item;
  let x = world.boss?.x ?? SCREEN.width / 2;
  let best = world.boss ? Infinity : -Infinity;
  for (const enemy of world.enemies) {
    const worth = enemy.radius * 14 - Math.abs(enemy.x - ship.x);
    if (worth > best && onScreen(enemy) && enemy.y < ship.y - 30) [x, best] = [enemy.x, worth];
  }
  return { x: clamp(x, ELBOW_ROOM, SCREEN.width - ELBOW_ROOM), y: CRUISING_Y };
}

function merit(ship: Ship, world: World, content: Content): number {
  const goal = goalOf(ship, world);
  let crowding = 0;
  someBody(world, content, (body, radius) => {
    crowding += Math.max(radius + FORESIGHT.pixels * 2 - distance(body, ship), 0);
    return false;
  });
  return (
    (ship.power + ship.bombs + ship.lives) * WEIGHT.upgrade -
    threatTo(ship, world) * WEIGHT.threat -
    laserThreat(ship, world) * WEIGHT.laser -
    crowding * WEIGHT.body -
    Math.abs(goal.x - ship.x) * WEIGHT.aim -
    Math.abs(goal.y - ship.y) * WEIGHT.height
  );
}

/** It never bombs. Every fight has a time limit, so staying alive is progress. */
export const autopilot: AutopilotHints<World, Content> = {
  actions: [...MOVES.map((move) => [...move, 'focus' as const]), ...MOVES.slice(1), ...DIAGONALS].map((held) =>
    input([...held, 'fire']),
  ),
  progress(world, { content, margin, deciding, tick }) {
    const ship = world.ships[0]!;
    if (ship.phase !== 'flying') return -Infinity;
    if (margin > 0 && isHit(ship, content.ship.hitRadius + margin, world, content)) return -Infinity;
    return deciding ? tick * WEIGHT.tick + merit(ship, world, content) : 0;
  },
};
