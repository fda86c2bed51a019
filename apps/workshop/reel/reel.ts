import { clamp, type Game, Session } from 'tamaya';
import { type Playback, watch } from 'tamaya/browser';
import { Watched } from '../../arcade/shell/watched.ts';
import { prefersReducedMotion } from '../../arcade/ui/motion.ts';
import { runInSlices } from './slices.ts';

/** Most seeks end within this, so the picture keeps up with a dragged target, whose every move starts one afresh. */
const SLICE_MS = 60;

/** A preview of a game that needs no player. New content takes over at the same tick, without stopping the page. */
export class Reel<State = unknown, Source = unknown, Content = unknown> {
  /** Set whenever the picture moves, stops or starts. */
  readonly moment = new Watched<{ session?: Session<State, Source, Content>; paused: boolean }>({ paused: false });
  /** What stopped the rules of the present content, such as a pattern that runs away. */
  readonly fault = new Watched<Error | undefined>(undefined);
  readonly #game: Game<State, Source, Content>;
  readonly #faults = new WeakMap<object, Error>();
  #element: HTMLElement | undefined;
  #playback: Playback | undefined;
  /** The session that is on show, or that will be once it has reached `#goal`. */
  #newest: Session<State, Source, Content> | undefined;
  #goal: number | undefined;
  /** The goal that a fault stopped short of, to go back to once that is mended. */
  #missed: number | undefined;
  /** How far `#newest` has ever played. Any tick up to here is quick to reach. */
  #reached = 0;
  #paused = prefersReducedMotion();
  #stopSeeking: (() => void) | undefined;

  constructor(game: Game<State, Source, Content>, firstTick: number) {
    this.#goal = firstTick;
    this.#game = {
      ...game,
      step: (state, context) => {
        try {
          game.step(state, context);
        } catch (error) {
          this.#faults.set(context.content as object, error as Error);
          context.finish('lost');
        }
      },
    };
  }

  /** A session of this many idle ticks, for `show`. It throws if the content is faulty. */
  load(content: Source, ticksOf: (content: Content) => number): Session<State, Source, Content> {
    const ticks = ticksOf(new Session(this.#game, { content }).content);
    return new Session(this.#game, { content, inputs: new Array<number>(2 * ticks).fill(0) });
  }

  /** The tick that is on show, or about to be. */
  get tick(): number {
    return this.#goal ?? this.#playback?.session.tick ?? 0;
  }

  show(session: Session<State, Source, Content>, element: HTMLElement): void {
    this.#element = element;
    this.#newest = session;
    this.#reached = 0;
    this.fault.value = undefined;
    this.seek(this.#missed ?? this.tick);
  }

  seek(tick: number): void {
    const session = this.#newest!;
    const goal = clamp(tick, 0, session.length);
    this.#stopSeeking?.();
    this.#goal = goal;
    this.#missed = undefined;
    this.#hold();
    session.seek(Math.min(goal, this.#reached));
    const step = (): boolean => {
      if (session.tick >= goal || session.outcome !== 'playing') return false;
      session.seek(session.tick + 1);
      return true;
    };
    this.#stopSeeking = runInSlices(SLICE_MS, step, () => this.#arrive(session));
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#report();
  }

  setSpeed(speed: number): void {
    if (this.#playback) this.#playback.speed = speed;
  }

  close(): void {
    this.#stopSeeking?.();
    this.#playback?.unmount();
  }

  #arrive(session: Session<State, Source, Content>): void {
    const options = { demo: { from: 0 }, settings: { scaling: 'fit' }, onChange: () => this.#report() } as const;
    this.#playback ??= watch(this.#game, this.#element!, session.toReplay(), options);
    this.#playback.session = session as Session;
    this.#playback.seek(session.tick);
    this.#missed = this.#hasFailed() ? this.#goal : undefined;
    this.#goal = undefined;
    this.#report();
  }

  #hasFailed(): boolean {
    return this.#newest?.outcome === 'lost';
  }

  #hold(): void {
    if (this.#playback) this.#playback.paused = this.#paused || this.#goal !== undefined || this.#hasFailed();
  }

  #report(): void {
    const session = this.#newest;
    this.#hold();
    if (!session || this.#goal !== undefined) return;
    this.#reached = Math.max(this.#reached, session.tick);
    if (this.#hasFailed()) this.fault.value = this.#faults.get(session.content as object);
    this.moment.value = { session, paused: this.#paused };
  }
}
