import type { Input } from '../sim/input.ts';
import { Random } from '../sim/random.ts';
import type { Simulation, Snapshot } from '../sim/simulation.ts';
import { type Candidate, select } from './select.ts';

/** A route as a chain from its last decision back to its first. Routes share their common past. */
export interface Route {
  readonly before: Route | undefined;
  readonly action: Input;
  /** The action is held up to and including this tick. */
  readonly tick: number;
}

/** Judges a run after a tick, as `AutopilotHints.progress` does. `deciding` is true on the last tick of a hold. */
export type Judge = (run: Simulation, deciding: boolean) => number;

interface Tip {
  route: Route | undefined;
  snapshot: Snapshot;
}

interface Move extends Candidate {
  from: Tip;
  action: Input;
}

/** A few runs that have all reached the same tick, and are moved on together one decision at a time. */
export class Beam {
  /** Ticks played so far, by all runs together. */
  simulated = 0;
  /** The best surviving route, and its value: `Infinity` once it meets the goal. */
  best: Route | undefined;
  value = -Infinity;
  readonly #run: Simulation;
  readonly #actions: readonly Input[];
  readonly #ties = new Random(1);
  #tips: Tip[] = [];

  constructor(run: Simulation, actions: readonly Input[]) {
    this.#run = run;
    this.#actions = actions;
  }

  /** Starts again from one moment, which `route` leads to. */
  restart(route: Route | undefined, snapshot: Snapshot): void {
    this.#tips = [{ route, snapshot: { ...snapshot, events: [] } }];
    this.best = route;
    this.value = -Infinity;
  }

  /** Tries every action from every run for `holdTicks`, and keeps `width` of them. False if none survives. */
  grow(judge: Judge, width: number, holdTicks: number): boolean {
    const moves: Move[] = [];
    for (const from of this.#tips) {
      for (const action of this.#actions) {
        const value = this.#try(judge, from, action, holdTicks);
        if (value === Infinity) {
          this.best = { before: from.route, action, tick: this.#run.tick };
          this.value = value;
          return true;
        }
        if (!(value > -Infinity)) continue;
        const { x, y } = this.#run.summary().player;
        // Tied moves may differ in ways that pay later, such as a bomb in the air, so a wide beam samples them.
        moves.push({ from, action, value, x, y, order: width === 1 ? moves.length : this.#ties.next() });
      }
    }
    if (moves.length === 0) return false;
    const kept = select(moves, width);
    // Playing the few survivors again costs less than copying the state of every move.
    this.#tips = kept.map((move) => this.#follow(move, holdTicks));
    this.best = this.#tips[0]!.route;
    this.value = kept[0]!.value;
    return true;
  }

  #try(judge: Judge, from: Tip, action: Input, holdTicks: number): number {
    const run = this.#run;
    run.restore(from.snapshot);
    let value = 0;
    for (let held = 1; held <= holdTicks && Number.isFinite(value); held++) {
      run.advance(action);
      this.simulated++;
      value = run.outcome === 'lost' ? -Infinity : judge(run, held === holdTicks);
      if (run.outcome === 'won' && value !== -Infinity) return Infinity;
    }
    return value;
  }

  #follow({ from, action }: Move, holdTicks: number): Tip {
    const run = this.#run;
    run.restore(from.snapshot);
    for (let held = 0; held < holdTicks; held++) run.advance(action);
    this.simulated += holdTicks;
    run.events = [];
    return { route: { before: from.route, action, tick: run.tick }, snapshot: run.snapshot() };
  }
}
