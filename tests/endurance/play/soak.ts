import { type Game, Random, type Replay, Session, type Snapshot } from 'tamaya';
import { Painter } from '../../../src/game/painter.ts';
import { SoftwareRenderer } from '../../../src/gfx/software.ts';
import { findUnsafeState } from '../../../src/testing/unsafe-state.ts';
import { expectControlsToAnswer, expectReplayToVerify, expectToShow, expectUnchanged } from './checks.ts';
import { randomHands } from './hands.ts';
import { isOnScreen, type Laws } from './laws.ts';

/** About how many ticks pass between two of each. */
const EVERY = { inspection: 20, picture: 150, bookmark: 500, seek: 1500, fork: 3000, probe: 3000 };
/** Longer than the time limit of any boss's attack. */
const LONGEST_STALL_TICKS = 3 * 60 * 60;
/** The ending of a game plays for about this long. */
const ENDING_TICKS = 900;
const CHANCE_OF_A_CLEAR = 0.3;

/** Plays one game at random, run after run, and throws at the first thing that is wrong. */
export class Soak {
  /** Ticks of random input so far. Those played again for a seek, a probe or a replay do not count. */
  ticks = 0;
  /** Every sight, event and outcome so far. */
  readonly seen = new Set<string>();
  /** The run in play, for a report of its fault. */
  session: Session;
  readonly #game: Game;
  readonly #laws: Laws;
  readonly #clears: readonly Replay[];
  readonly #painter: Painter;
  readonly #renderer: SoftwareRenderer;
  #random = new Random(0);
  #bookmark: Snapshot | undefined;
  #lastProgress: { mark: unknown; tick: number } = { mark: undefined, tick: 0 };

  /** Random play dies early, so some runs take over part of the way through one of the `clears`. */
  constructor(game: Game, laws: Laws = {}, clears: readonly Replay[] = []) {
    this.#game = game;
    this.#laws = laws;
    this.#clears = clears;
    this.#painter = new Painter(game);
    this.#renderer = new SoftwareRenderer(game.screen.width, game.screen.height);
    this.session = new Session(game);
  }

  /** One run, which `seed` decides entirely. */
  run(seed: number, mostTicks: number): void {
    const random = new Random(seed);
    this.#random = random;
    this.#bookmark = undefined;
    this.#lastProgress = { mark: undefined, tick: 0 };
    this.session = this.#start();
    this.#show();
    const [first, second] = [randomHands(random), randomHands(random)];
    for (let left = mostTicks; left > 0 && this.session.outcome === 'playing'; left--) {
      this.session.advance(first(), second());
      this.ticks++;
      this.#judge();
      if (random.chance(1 / EVERY.inspection)) this.#inspect();
      if (random.chance(1 / EVERY.picture)) this.#show();
      if (random.chance(1 / EVERY.bookmark)) this.#bookmark = this.session.snapshot();
      if (random.chance(1 / EVERY.seek)) this.#seek();
      if (random.chance(1 / EVERY.fork)) this.#fork(first);
      if (random.chance(1 / EVERY.probe)) expectControlsToAnswer(this.session, this.#laws);
    }
    this.#inspect();
    this.#show();
    this.seen.add(this.session.outcome);
    expectControlsToAnswer(this.session, this.#laws);
    expectReplayToVerify(this.#game, this.session);
  }

  #start(): Session {
    const random = this.#random;
    if (this.#clears.length > 0 && random.chance(CHANCE_OF_A_CLEAR)) {
      const session = new Session(this.#game, random.pick(this.#clears));
      session.seek(session.length * (1 - random.next() ** 3));
      return session;
    }
    const choices = Object.entries(this.#game.options ?? {});
    const options = Object.fromEntries(choices.map(([name, values]) => [name, random.pick(values)]));
    const seed = random.chance(0.1) ? random.pick([0, 0x7fffffff, 0xffffffff]) : random.integer(0, 0xffffffff);
    return new Session(this.#game, { seed, options: this.#laws.mendOptions?.(options, random) ?? options });
  }

  /** The checks that are cheap enough for every tick. */
  #judge(): void {
    const { session } = this;
    const { player, score } = session.summary();
    if (!Number.isFinite(score)) throw new Error(`The score is ${score}.`);
    if (!isOnScreen(player, this.#game.screen))
      throw new Error(`The player is off the screen at ${player.x}, ${player.y}.`);
    const fault = this.#laws.findFault?.(session);
    if (fault) throw new Error(fault);
  }

  #inspect(): void {
    const { state, tick, events } = this.session;
    const unsafe = findUnsafeState(state) ?? findUnsafeState({ events });
    if (unsafe) throw new Error(unsafe);
    for (const { name } of events) this.seen.add(name);
    const sight = this.#laws.sight?.(this.session);
    if (sight) this.seen.add(sight);
    const mark = this.#laws.progress?.(state) ?? tick;
    if (mark !== this.#lastProgress.mark) this.#lastProgress = { mark, tick };
    else if (tick - this.#lastProgress.tick > LONGEST_STALL_TICKS) throw new Error(`The game is stuck at "${mark}".`);
  }

  #show(): void {
    const random = this.#random;
    const extraTicks = this.session.outcome === 'playing' ? 0 : random.integer(0, ENDING_TICKS);
    expectToShow(this.#game, this.session, this.#painter, { extraTicks, dim: random.pick([0, 0.5]) });
    this.#renderer.render(this.#painter.list);
  }

  /** Goes anywhere, then to the bookmark, and then either comes back or plays on from there. */
  #seek(): void {
    const { session } = this;
    const present = session.snapshot();
    session.seek(this.#random.integer(0, present.tick));
    if (this.#bookmark) {
      session.seek(this.#bookmark.tick);
      expectUnchanged(session, this.#bookmark, 'a seek');
      if (this.#random.chance(0.3)) return;
    }
    session.seek(present.tick);
    expectUnchanged(session, present, 'a seek');
  }

  /** One of the pair plays a little and is thrown away. The other must not notice. */
  #fork(hands: () => number): void {
    const present = this.session.snapshot();
    const pair = [this.session, this.session.fork()];
    const [kept, spare] = (this.#random.chance(0.5) ? pair : pair.reverse()) as [Session, Session];
    for (let tick = 0; tick < 30; tick++) spare.advance(hands());
    expectUnchanged(kept, present, 'a fork');
    this.session = kept;
  }
}
