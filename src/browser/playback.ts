import type { Game } from '../game/game.ts';
import { clamp } from '../sim/maths.ts';
import { type Replay, Session } from '../sim/session.ts';
import type { Start } from '../sim/simulation.ts';
import { Host, type HostOptions } from './host.ts';

/** How to show a replay. */
export interface WatchOptions extends HostOptions {
  /** Plays silently, over and over from this tick, and rests while it is scrolled out of sight. */
  demo?: { from: number };
  /** Called whenever the tick or `paused` has changed, at most once a frame. */
  onChange?(playback: Playback): void;
}

/** A replay, or as much of one as it takes to play it. */
type Recording = Start & Pick<Replay, 'inputs'>;

const SLOWEST = 0.25;
const FASTEST = 8;
/** How long the last effects play out after the last tick. */
const AFTERMATH_SECONDS = 2;

/** A replay that is being shown on a page. It takes no keys. `watch` makes one. */
export class Playback extends Host {
  /** Set it to stop or go on. It becomes true by itself after the end, and when the page is left. */
  paused = false;
  readonly #options: WatchOptions;
  #inSight = true;
  #reported = '';

  constructor(game: Game, parent: HTMLElement, replay: Recording, options: WatchOptions) {
    super(game, parent, options);
    const { demo } = options;
    this.#options = options;
    this.attempt(() => {
      this.load(game, !!demo);
      this.session = new Session(game, replay);
      this.session.seek(demo?.from ?? 0);
    });
    if (!demo) return;
    const observer = new IntersectionObserver((entries) => {
      this.#inSight = entries.at(-1)!.isIntersecting;
    });
    observer.observe(this.element);
    this.signal.addEventListener('abort', () => observer.disconnect());
  }

  /** Goes to a tick, without a sound. To step, set `paused` and seek to `session.tick + 1`. */
  seek(tick: number): void {
    this.attempt(() => this.session.seek(tick));
    this.extraTicks = 0;
    this.stale = true;
  }

  protected beginFrame(): number {
    const moment = `${this.session.tick} ${this.paused} ${this.overlay}`;
    if (moment !== this.#reported) {
      this.#reported = moment;
      this.stale = true;
      this.#options.onChange?.(this);
    }
    return this.paused || !this.#inSight ? 0 : clamp(this.speed, SLOWEST, FASTEST);
  }

  protected tick(): void {
    const { session } = this;
    const { demo } = this.#options;
    if (session.tick < session.length && session.outcome === 'playing') {
      session.seek(session.tick + 1);
      this.soundEvents();
    } else if (session.outcome !== 'playing' && this.extraTicks < AFTERMATH_SECONDS * session.ticksPerSecond) {
      this.extraTicks++;
    } else if (demo) this.seek(demo.from);
    else this.paused = true;
  }

  protected leave(): void {
    this.paused ||= !this.#options.demo;
  }

  protected isSilent(): boolean {
    return this.paused || this.speed > 2;
  }

  protected hasMusic(): boolean {
    return this.session.tick > 0;
  }
}

/**
 * Plays a replay in an element. `speed` may be from 0.25 to 8. To take over, unmount it and pass
 * `playback.session.fork()` to `mount` as `session`.
 */
export function watch(game: Game, element: HTMLElement, replay: Recording, options: WatchOptions = {}): Playback {
  return new Playback(game, element, replay, options);
}
