import { type Input, MAX_PLAYERS } from './input.ts';
import { Keyframes } from './keyframes.ts';
import { clamp } from './maths.ts';
import { scramble } from './random.ts';
import type { Rules, Summary } from './rules.ts';
import { Simulation, type Start } from './simulation.ts';

/** A whole run as data. Pass it to `new Session` to play it again. */
export interface Replay<Source = unknown> extends Required<Start<Source>> {
  /** The game's `id`. */
  game: string;
  /** Two for each tick: the first player's, then the second's. */
  inputs: readonly Input[];
  /** One for each whole second of play. */
  checksums: readonly number[];
  result: Summary;
}

/** Positions are checked to 1/65,536 of a pixel. */
const CHECKED_STEPS_PER_PIXEL = 0x10000;

/** A game being played and recorded. It can go to any recorded tick, and carry on from there. */
export class Session<State = unknown, Source = unknown, Content = Source> extends Simulation<State, Source, Content> {
  #recorded: Input[];
  #checksums: number[] = [];
  readonly #keyframes = new Keyframes<State>();

  /** Starts at tick 0. With `inputs`, as in a replay, those ticks are ready to `seek` through. */
  constructor(rules: Rules<State, Source, Content>, start: Start<Source> & { inputs?: readonly Input[] } = {}) {
    super(rules, start);
    this.#recorded = start.inputs?.slice() ?? [];
    this.#keyframes.add(this.snapshot());
  }

  /** How many ticks are recorded. More than `tick` after seeking back. */
  get length(): number {
    return this.#recorded.length / MAX_PLAYERS;
  }

  /** Plays and records one tick. Anything recorded after the present tick is forgotten. */
  override advance(first: Input = 0, second: Input = 0): void {
    if (this.outcome !== 'playing') return;
    if (this.tick < this.length) this.#forgetFuture();
    this.#recorded.push(first, second);
    this.#playRecordedTick();
  }

  /** Goes to a recorded tick, or as near to it as the recording allows. `seek(tick + 1)` plays a replay on. */
  seek(tick: number): void {
    const goal = clamp(Math.floor(tick) || 0, 0, this.length);
    if (goal < this.tick || goal > this.tick + 1) {
      const keyframe = this.#keyframes.before(goal);
      if (goal < this.tick || keyframe.tick > this.tick) this.restore(keyframe);
    }
    while (this.tick < goal && this.outcome === 'playing') this.#playRecordedTick();
  }

  /** An independent session with the same past, at the same tick. */
  fork(): Session<State, Source, Content> {
    const fork = new Session(this.rules, this.toReplay());
    fork.#checksums = [...this.#checksums];
    fork.#keyframes.copyFrom(this.#keyframes);
    fork.restore(this.snapshot());
    fork.#forgetFuture();
    return fork;
  }

  /** The run up to the present tick. */
  toReplay(): Replay<Source> {
    return {
      game: this.rules.id,
      seed: this.seed,
      options: this.options,
      content: this.source,
      inputs: this.#recorded.slice(0, this.tick * MAX_PLAYERS),
      checksums: this.#checksums.slice(0, Math.floor(this.tick / this.ticksPerSecond)),
      result: this.summary(),
    };
  }

  /** An unsigned 32-bit digest of tick, random state, score, lives and position: what stays stable across releases. */
  checksum(): number {
    const { tick, score, lives, player } = this.summary();
    const [x, y] = [player.x * CHECKED_STEPS_PER_PIXEL, player.y * CHECKED_STEPS_PER_PIXEL];
    return [tick, this.random.state, score, lives, x, y].reduce((sum, part) => scramble(sum ^ part), 0) >>> 0;
  }

  #playRecordedTick(): void {
    const at = this.tick * MAX_PLAYERS;
    super.advance(this.#recorded[at], this.#recorded[at + 1]);
    if (this.tick % this.ticksPerSecond === 0) this.#checksums[this.tick / this.ticksPerSecond - 1] = this.checksum();
    if (this.#keyframes.isDue(this.tick)) this.#keyframes.add(this.snapshot());
  }

  #forgetFuture(): void {
    this.#recorded.length = this.tick * MAX_PLAYERS;
    this.#keyframes.dropAfter(this.tick);
  }
}
