import { BUILT_IN_EFFECTS, type Effect } from '../gfx/effects.ts';
import { Gfx } from '../gfx/gfx.ts';
import { cos, sin } from '../sim/maths.ts';
import { Random, scramble } from '../sim/random.ts';
import type { GameEvent } from '../sim/rules.ts';
import type { Simulation } from '../sim/simulation.ts';
import type { Game, GameGfx, View } from './game.ts';

/** Choices that change the picture and never the play. */
export interface PaintOptions {
  /** Ticks that have passed with the rules stopped, so that the last explosion plays out. */
  extraTicks?: number;
  best?: number;
  /** Each of these is on unless it is false. */
  effects?: boolean;
  shake?: boolean;
  flash?: boolean;
  /** How much to darken the scenery, from 0 to 1. */
  dim?: number;
}

const MAX_FLASHES_A_SECOND = 3;
const FLASH_TICKS = 10;
const FLASH_ALPHA = 0.55;

/** What a game's `draw`, `music` and screens are told about a run. */
export function viewOf<Content>(
  {
    content,
    options,
    tick,
    outcome,
  }: Pick<Simulation<unknown, unknown, Content>, keyof View<Content> & keyof Simulation>,
  { extraTicks = 0, best = 0 }: PaintOptions = {},
): View<Content> {
  return { content, options, tick, outcome, best, time: tick + extraTicks };
}

/** Turns a moment of a game into a draw list. Hosts then draw their own screens on top with the same object. */
export class Painter extends Gfx implements GameGfx {
  readonly #game: Game;
  readonly #effects: Readonly<Record<string, Effect>>;
  readonly #cosmetic = new Random(0);
  #undrawn: readonly GameEvent[] | undefined;
  #dim = 0;

  constructor(game: Game) {
    super(game.screen.width, game.screen.height, game.sprites);
    this.#game = game;
    this.#effects = { ...BUILT_IN_EFFECTS, ...game.effects };
  }

  /** Replaces `list` with the picture of this moment, and leaves positions as `hud` does. */
  paint(run: Simulation, options: PaintOptions = {}): void {
    const view = viewOf(run, options);
    const events = options.effects === false ? [] : run.events;
    this.time = view.time;
    this.#undrawn = events;
    this.#dim = options.dim ?? 0;
    this.#setShake(options.shake === false ? [] : events);
    this.clear(this.#game.background);
    this.camera();
    this.#game.draw(run.state, this, view);
    this.effects();
    this.hud();
    if (options.flash !== false) this.#flash(events, run.ticksPerSecond);
  }

  effects(): void {
    const events = this.#undrawn;
    this.#undrawn = undefined;
    if (!events) return;
    for (const event of events) {
      const effect = this.#effects[event.name];
      const age = this.time - event.tick;
      if (!effect?.draw || age >= effect.ticks) continue;
      this.#cosmetic.state = scramble(scramble(scramble(event.tick) + event.x * 16) + event.y * 16);
      effect.draw(this, event, age, this.#cosmetic);
    }
  }

  endBackground(): void {
    if (this.#dim > 0) this.#cover('black', this.#dim);
  }

  #setShake(events: readonly GameEvent[]): void {
    let pixels = 0;
    for (const event of events) {
      const effect = this.#effects[event.name];
      if (effect?.shake) pixels = Math.max(pixels, effect.shake * (1 - (this.time - event.tick) / effect.ticks));
    }
    this.shake.x = Math.round(sin(this.time * 137) * pixels);
    this.shake.y = Math.round(cos(this.time * 101) * pixels);
  }

  /** An event flashes only after a quiet spell, which makes the limit hold whichever tick is painted first. */
  #flash(events: readonly GameEvent[], ticksPerSecond: number): void {
    let previous = -Infinity;
    for (const event of events) {
      const colour = this.#effects[event.name]?.flash;
      if (!colour) continue;
      const left = 1 - (this.time - event.tick) / FLASH_TICKS;
      if (left > 0 && event.tick - previous > ticksPerSecond / MAX_FLASHES_A_SECOND) {
        this.#cover(colour, left * FLASH_ALPHA);
      }
      previous = event.tick;
    }
  }

  #cover(colour: string, alpha: number): void {
    this.rect(-this.offset.x, -this.offset.y, this.width, this.height, colour, alpha);
  }
}
