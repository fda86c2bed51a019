import { cos, sin } from '../sim/maths.ts';
import type { Random } from '../sim/random.ts';
import type { GameEvent } from '../sim/rules.ts';
import type { Colour } from './colour.ts';
import type { Gfx } from './gfx.ts';

/** What an event looks like. It keeps no state, so it is right after any seek and cannot affect the rules. */
export interface Effect {
  /** How long it lasts. At most 180. */
  ticks: number;
  /** How many pixels the screen shakes at first. */
  shake?: number;
  /** Flashes the whole screen in this colour. The engine allows at most three flashes a second. */
  flash?: Colour;
  /** `age` counts ticks from 0. `random` gives the same numbers each time that this event is drawn. */
  draw?(gfx: Gfx, event: GameEvent, age: number, random: Random): void;
}

/** The look of a `burst`. */
export interface BurstStyle {
  /** How far the sparks fly, in pixels. */
  radius?: number;
  ticks?: number;
  sparks?: number;
  /** How many balls of fire swell and fade under the sparks. */
  puffs?: number;
  /** From hottest to coolest. */
  colours?: readonly Colour[];
  shake?: number;
}

const FIRE = ['white', 'yellow', 'orange', 'red', '#623'];

/** An explosion: balls of fire that swell, cool and dwindle, and sparks that fly and slow down. */
export function burst({
  radius = 24,
  ticks = 32,
  sparks = 16,
  puffs = 6,
  colours = FIRE,
  shake,
}: BurstStyle = {}): Effect {
  const heat = (spent: number): Colour => colours[Math.floor(spent * colours.length)]!;
  return {
    ticks,
    shake,
    draw(gfx, { x, y }, age, random) {
      for (let piece = 0; piece < puffs + sparks; piece++) {
        const isPuff = piece < puffs;
        const direction = random.between(0, 360);
        const reach = radius * (isPuff ? random.between(0.2, 0.75) : random.between(0.5, 1.3));
        const spent = age / ticks / random.between(0.55, 1);
        if (spent >= 1) continue;
        const eased = 1 - (1 - spent) * (1 - spent) * (1 - spent);
        const at = { x: x + sin(direction) * reach * eased, y: y + cos(direction) * reach * eased };
        const size = isPuff ? radius * (0.25 + 0.25 * eased) * (1 - spent * spent) : 2.4 - spent * 1.4;
        if (isPuff) {
          gfx.circle({ ...at, radius: size }, heat(spent));
          gfx.circle({ x: at.x - size / 5, y: at.y - size / 5, radius: size * 0.65 }, heat(spent * 0.6));
        } else gfx.rect(at.x, at.y, size, size, heat(spent));
      }
    },
  };
}

/** The effects that every game has, until it brings its own of the same name. */
export const BUILT_IN_EFFECTS: Readonly<Record<string, Effect>> = {
  explosion: burst({ shake: 2 }),
  hit: burst({ radius: 9, ticks: 12, sparks: 6, puffs: 1 }),
  pickup: burst({ radius: 12, ticks: 18, sparks: 10, puffs: 0, colours: ['white', 'cyan', 'blue'] }),
};
