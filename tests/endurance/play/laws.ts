import type { Game, Options, Point, Random, Session } from 'tamaya';
import type { Content as CavernContent, State as CavernState } from '../../../games/cavern/rules/state.ts';
import { sweepTerrain } from '../../../games/cavern/stage/terrain.ts';
import { PRACTICE_POINTS } from '../../../games/swarm/practice.ts';
import type { Content as SwarmContent, World } from '../../../games/swarm/rules/state.ts';
import { SCREEN } from '../../../games/swarm/stage/stage.ts';

/** What is particular to one game in the endurance run. */
export interface Laws<State = unknown, Content = unknown> {
  /** What is wrong with this moment, if anything. */
  findFault?(run: Session<State, unknown, Content>): string | undefined;
  /** Where every player is, if there can be two. One may be out for good while the other flies on. */
  players?(state: State): Point[];
  /** Where the story has got to. It must keep changing, whatever the players do. */
  progress?(state: State): string | number;
  /** The place that this moment shows. */
  sight?(run: Session<State, unknown, Content>): string | undefined;
  /** The sights, events and outcomes that a full run must come across. */
  mustSee?: readonly string[];
  /** Makes a random choice of options into one that the game offers. */
  mendOptions?(options: Options, random: Random): Options;
  /** Its share of the ticks, where a lesson has 1. */
  weight?: number;
}

export function isOnScreen({ x, y }: Point, { width, height }: Game['screen']): boolean {
  return x >= 0 && x <= width && y >= 0 && y <= height;
}

/** A wreck stops exactly where it touches, give or take rounding. */
const TOUCH_PIXELS = 0.01;

const cavern: Laws<CavernState, CavernContent> = {
  weight: 14,
  findFault({ state: { ship, fuel, lives }, content: { bodies, course } }) {
    for (const { x, y, width, height } of bodies.ship) {
      const inside = { x, y, width: width - TOUCH_PIXELS, height: height - TOUCH_PIXELS };
      if (sweepTerrain(course.terrain, ship, inside) === 0) return `The ship is in a wall at (${ship.x}, ${ship.y}).`;
    }
    return fuel < 0 || lives < 0 ? `Fuel is ${fuel} and lives are ${lives}.` : undefined;
  },
  progress: ({ scroll }) => scroll,
  sight: ({ state: { section, loop, firstLoop, fuel } }) =>
    fuel === 0 ? 'empty tank' : loop > firstLoop ? 'next loop' : `section ${section + 1}`,
  mustSee: [...[1, 2, 3, 4, 5, 6].map((n) => `section ${n}`), 'empty tank', 'next loop', 'clear', 'extraLife', 'lost'],
};

const ATTACKS = PRACTICE_POINTS.filter(({ options }) => options.attack !== undefined);

const swarm: Laws<World, SwarmContent> = {
  weight: 22,
  findFault({ state: { ships, bullets } }) {
    for (const ship of ships) {
      if (!isOnScreen(ship, SCREEN)) return `Ship ${ship.player + 1} is off the screen at (${ship.x}, ${ship.y}).`;
      if (Math.min(ship.lives, ship.bombs, ship.power, ship.score) < 0) return `A ship has ${JSON.stringify(ship)}.`;
    }
    for (let at = 0; at < bullets.count * 4; at++) if (!Number.isFinite(bullets.motion[at])) return 'A bullet is NaN.';
    return undefined;
  },
  players: ({ ships }) => ships.map(({ x, y }) => ({ x, y })),
  progress: ({ legs, clock, boss, ships }) => `${legs.length} ${clock} ${boss?.attack} ${ships.some((s) => s.lives)}`,
  sight({ state: { ships, boss }, content, options, outcome }) {
    if (outcome === 'won' && options.mode === 'daily') return 'daily won';
    if (outcome === 'won' && options.stage === 'all' && options.attack === 'all') return 'campaign won';
    if (ships.some(({ phase, score }) => phase === 'dead' && score === 0)) return 'continue';
    const plan = boss && content.bosses[boss.plan]!;
    const attack = plan?.attacks[boss!.attack];
    return attack && `${plan!.name}: ${attack.name}`;
  },
  mustSee: [...ATTACKS.map(({ name }) => name), 'continue', 'daily won', 'campaign won', 'lost'],
  mendOptions(options, random) {
    const mode = random.chance(0.15) ? 'daily' : 'campaign';
    const point = random.chance(0.1) ? {} : random.pick(PRACTICE_POINTS).options;
    return { ...options, mode, stage: 'all', attack: 'all', ...point };
  },
};

/** By game. A game that is not here gets only the checks that every game gets. */
export const LAWS: Readonly<Record<string, Laws>> = { cavern, swarm, bugs: { mustSee: ['won', 'lost'] } };
