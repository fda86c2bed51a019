import { clamp, type Point } from 'tamaya';
import { type Item, stepItems } from 'tamaya/stages';
import { type ItemKind, SCREEN } from '../stage/stage.ts';
import { isFlying } from './field.ts';
import { addLife, award } from './score.ts';
import type { Ship, Tick, World } from './state.ts';

const TOSS_SPEED = -1.3;
const EDGE_PIXELS = 12;
const GEM_GAP = 11;

export function dropItem({ items }: World, kind: ItemKind, { x, y }: Point): void {
  items.push({ kind, x: clamp(x, EDGE_PIXELS, SCREEN.width - EDGE_PIXELS), y, vy: TOSS_SPEED });
}

/** Drops score items in an arch. */
export function dropGems(world: World, count: number, { x, y }: Point): void {
  for (let gem = 0; gem < count; gem++) {
    const across = (gem - (count - 1) / 2) * GEM_GAP;
    dropItem(world, 'score', { x: x + across, y: y + Math.abs(across) / 2 });
  }
}

function collect({ kind }: Item<ItemKind>, ship: Ship, context: Tick): void {
  const { content, emit } = context;
  if (kind === 'life') addLife(ship, context);
  else if (kind === 'power' && ship.power < content.ships[ship.kind]!.levels.length - 1) {
    ship.power++;
    emit('powerUp', ship);
  } else if (kind === 'bomb' && ship.bombs < content.ship.mostBombs) {
    ship.bombs++;
    emit('bombUp', ship);
  } else {
    if (kind === 'score') award(ship, content.points.item, context);
    else award(ship, content.points.spareItem, context, ship);
    emit('pickup', ship);
  }
}

/** Once the fighting stops, everything left flies to the ships. */
export function stepPickups(world: World, context: Tick): void {
  if (world.items.length === 0) return;
  const { fallSpeed, magnetRadius } = context.content.items;
  const calm = world.phase === 'tally' || world.phase === 'warning' || world.boss?.phase === 'falling';
  const rules = { fallSpeed, magnetRadius: calm ? Infinity : magnetRadius, bottom: SCREEN.height + EDGE_PIXELS };
  stepItems(world.items, world.ships.filter(isFlying), rules, (item, ship) => collect(item, ship, context));
}
