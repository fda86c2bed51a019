import { type Input, type Pad, toPad } from './input.ts';
import type { Point } from './maths.ts';
import { type Options, resolveOptions } from './options.ts';
import { copy, freeze } from './plain-data.ts';
import { Random } from './random.ts';
import type { Context, GameEvent, Outcome, Rules, Standing, Summary } from './rules.ts';
import { USUAL_TICKS_PER_SECOND } from './rules.ts';

/** What decides a run, apart from its inputs. */
export interface Start<Source = unknown> {
  /** A whole number from 0 to 4,294,967,295. 1 unless given. */
  seed?: number;
  options?: Options;
  /** Replaces the game's built-in content. */
  content?: Source;
}

/** Everything that changes during a run. It can be restored any number of times. */
export interface Snapshot<State = unknown> {
  readonly state: State;
  readonly tick: number;
  readonly outcome: Outcome;
  readonly random: number;
  readonly inputs: readonly [Input, Input];
  readonly events: readonly GameEvent[];
}

/** Events are kept this long, so no effect can last longer. */
const EVENT_LIFE_TICKS = 180;

const NO_CONTENT = {};
const ORIGIN = { x: 0, y: 0 };
const prepared = new WeakMap<object, WeakMap<object, unknown>>();

/** Preparing may parse every stage of a game, so sessions that share rules and content share the result. */
function prepareOnce<Source, Content>(rules: Rules<unknown, Source, Content>, source: Source): Content {
  freeze(source);
  if (!rules.prepare) return source as unknown as Content;
  const bySource = prepared.get(rules) ?? new WeakMap<object, unknown>();
  prepared.set(rules, bySource);
  if (!bySource.has(source as object)) bySource.set(source as object, freeze(rules.prepare(source)));
  return bySource.get(source as object) as Content;
}

type Writable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };

/** A game being played, with no memory of how it got here. `Session` adds that; a search does without it. */
export class Simulation<State = unknown, Source = unknown, Content = Source> {
  readonly rules: Rules<State, Source, Content>;
  readonly seed: number;
  readonly options: Options;
  /** The content as written. */
  readonly source: Source;
  /** The content as the rules see it. */
  readonly content: Content;
  readonly ticksPerSecond: number;
  /** `restore` and `seek` replace this object, so read it afresh after them. */
  state: State;
  /** How many ticks have been played. */
  tick = 0;
  outcome: Outcome = 'playing';
  /** Recent events, oldest first. Those of the last tick have `event.tick === tick`. */
  events: GameEvent[] = [];
  /** Each player's input in the last tick. */
  inputs: [Input, Input] = [0, 0];
  protected readonly random: Random;
  readonly #context: Writable<Context<Content>> & { pads: [Pad, Pad] };
  /** The input behind each decoded pad, or -1 if it shows a fresh press. A steady input needs no new pad. */
  readonly #decoded = [0, 0];

  constructor(rules: Rules<State, Source, Content>, start: Start<Source> = {}) {
    this.rules = rules;
    this.seed = (start.seed ?? 1) >>> 0;
    this.options = resolveOptions(rules.options, start.options);
    this.source = start.content ?? rules.content ?? (NO_CONTENT as Source);
    this.content = prepareOnce(rules, this.source);
    this.ticksPerSecond = rules.ticksPerSecond ?? USUAL_TICKS_PER_SECOND;
    this.random = new Random(this.seed);
    const pad = toPad(0);
    this.#context = {
      content: this.content,
      options: this.options,
      random: this.random,
      tick: 0,
      pad,
      pads: [pad, pad],
      emit: (name, { x, y } = ORIGIN, value = 0) => {
        this.events.push({ name, x, y, value, tick: this.tick });
      },
      finish: (outcome) => {
        if (this.outcome === 'playing') this.outcome = outcome;
      },
    };
    this.state = rules.create(this.#context);
  }

  /** Plays one tick with each player's input. Does nothing once the run has ended. */
  advance(first: Input = 0, second: Input = 0): void {
    if (this.outcome !== 'playing') return;
    const context = this.#context;
    context.tick = ++this.tick;
    context.pad = this.#decode(0, first);
    this.#decode(1, second);
    while (this.events.length > 0 && this.events[0]!.tick + EVENT_LIFE_TICKS < this.tick) this.events.shift();
    this.rules.step(this.state, context);
  }

  #decode(player: 0 | 1, current: Input): Pad {
    const { pads } = this.#context;
    const previous = this.inputs[player];
    if (current !== previous || current !== this.#decoded[player]) pads[player] = toPad(current, previous);
    this.#decoded[player] = current === previous ? current : -1;
    this.inputs[player] = current;
    return pads[player];
  }

  /** Where the run has got to. */
  summary(): Summary {
    const { tick, outcome } = this;
    if (this.rules.summary) return { tick, outcome, ...this.rules.summary(this.state, this.content) };
    const usual = this.state as Partial<Standing> & { ship?: Point };
    const { score = 0, lives = outcome === 'lost' ? 0 : 1, ship = ORIGIN, player = ship } = usual ?? {};
    return { tick, outcome, score, lives, player: { x: player.x, y: player.y } };
  }

  /** A copy of this moment. */
  snapshot(): Snapshot<State> {
    const { tick, outcome, random, inputs, events } = this;
    return { state: copy(this.state), tick, outcome, random: random.state, inputs: [...inputs], events: [...events] };
  }

  /** Goes to a moment that `snapshot` copied. On a `Session`, that must be a moment of its own recording. */
  restore(snapshot: Snapshot<State>): void {
    this.state = copy(snapshot.state);
    this.tick = snapshot.tick;
    this.outcome = snapshot.outcome;
    this.random.state = snapshot.random;
    this.inputs = [...snapshot.inputs];
    this.events = [...snapshot.events];
  }
}
