import { approach } from '../kit/approach.ts';
import { removeWhere } from '../kit/remove-where.ts';
import { distance, type Point } from '../sim/maths.ts';

/** Something to pick up. Start `vy` below 0 and it is tossed up before it falls. */
export interface Item<Kind extends string = string> extends Point {
  kind: Kind;
  vy: number;
}

/** How items move, in pixels and ticks. */
export interface ItemRules {
  readonly fallSpeed: number;
  /** Within this distance an item flies to the nearest collector. */
  readonly magnetRadius: number;
  /** Below this, an item is lost. */
  readonly bottom: number;
}

const GRAVITY = 0.05;
const PULL_SPEED = 5;

/** Moves items by one tick, and removes those that are lost or collected. */
export function stepItems<Kind extends string, Collector extends Point>(
  items: Item<Kind>[],
  collectors: readonly Collector[],
  { fallSpeed, magnetRadius, bottom }: ItemRules,
  collect: (item: Item<Kind>, collector: Collector) => void,
): void {
  removeWhere(items, (item) => {
    let nearest: Collector | undefined;
    let gap = magnetRadius;
    for (const collector of collectors) {
      const away = distance(item, collector);
      if (away < gap) [nearest, gap] = [collector, away];
    }
    if (!nearest) {
      item.vy = approach(item.vy, fallSpeed, GRAVITY);
      item.y += item.vy;
      return item.y > bottom;
    }
    if (gap <= PULL_SPEED * 2) {
      collect(item, nearest);
      return true;
    }
    item.x += ((nearest.x - item.x) * PULL_SPEED) / gap;
    item.y += ((nearest.y - item.y) * PULL_SPEED) / gap;
    return false;
  });
}
