import type { Game } from '../game/game.ts';
import { type Painter, type PaintOptions, viewOf } from '../game/painter.ts';
import type { Gfx } from '../gfx/gfx.ts';
import type { Session } from '../sim/session.ts';
import { createAudio, type GameAudio } from './audio/index.ts';
import { Clock } from './clock.ts';
import { Display } from './display/display.ts';
import { PagePainter } from './display/page-painter.ts';
import type { Renderer } from './display/presenter.ts';
import { defaultSettings, type Settings } from './settings.ts';
import { showError } from './show-error.ts';

/** What `mount` and `watch` both take. */
export interface HostOptions {
  /** Those left out have their defaults. */
  settings?: Partial<Settings>;
  /** Draws over the game and under the host's screens, in screen pixels: a ghost, say. */
  drawOver?(gfx: Gfx, session: Session): void;
  /** Called when an exception has stopped the game, with the panel that shows it. */
  onError?(error: unknown, panel: HTMLElement): void;
  /** `auto` unless given: WebGL2 where there is a real GPU. Software draws the first frames, and if WebGL2 fails. */
  renderer?: Renderer | 'auto';
}

/** The one game loop: it keeps time, draws, makes sound and shows errors. A subclass says what a tick does. */
export abstract class Host {
  /** The game on show. */
  game: Game;
  /** The run on show. Starting again replaces it, so read it afresh. */
  session!: Session;
  /** The settings in force. Change them with `configure`. */
  settings: Settings = defaultSettings();
  /** Whether frames a second, held inputs and hitboxes are drawn. */
  overlay: boolean;
  /** How fast the game runs, where 1 is normal. */
  speed = 1;
  /** The score to beat, which the game sees as `view.best`. */
  best = 0;
  /** The element that holds the picture. */
  readonly element: HTMLElement;
  /** Aborts when the game is unmounted. */
  readonly signal: AbortSignal;
  protected readonly display: Display;
  protected audio: GameAudio | undefined;
  /** Ticks since the rules stopped, for effects and title screens to move by. */
  protected extraTicks = 0;
  /** Set it to draw a frame in which no tick is due. */
  protected stale = true;
  /** The panel of the error that has stopped the game. */
  protected failure: HTMLElement | undefined;
  readonly #options: HostOptions;
  readonly #lifetime = new AbortController();
  #painter: PagePainter | undefined;
  #frame: number;
  #away = document.hidden;
  #drawOverlay: ((painter: Painter, host: Host) => void) | null | undefined;

  constructor(game: Game, parent: HTMLElement, options: HostOptions) {
    this.game = game;
    this.overlay = !!game.showOverlay;
    this.#options = options;
    this.display = new Display(parent, options.renderer);
    this.element = this.display.root;
    this.signal = this.#lifetime.signal;
    Object.assign(this.settings, options.settings);
    for (const type of ['blur', 'focus', 'visibilitychange']) {
      const onChange = (): void => {
        this.#away = type === 'blur' || document.hidden;
        if (this.#away) this.leave();
        this.#hush();
      };
      addEventListener(type, onChange, { signal: this.signal, capture: type === 'visibilitychange' });
    }
    const clock = new Clock();
    const onFrame = (now: number): void => {
      this.#frame = requestAnimationFrame(onFrame);
      if (!this.failure) this.attempt(() => this.#runFrame(clock, now));
    };
    this.#frame = requestAnimationFrame(onFrame);
  }

  /** The back end that is drawing now. */
  get renderer(): Renderer {
    return this.display.renderer;
  }

  /** Changes some settings, with effect at once. */
  configure(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.audio?.setVolumes({ effects: this.settings.effectsVolume, music: this.settings.musicVolume });
    this.stale = true;
  }

  /** Removes every element, listener, timer and sound. */
  unmount(): void {
    cancelAnimationFrame(this.#frame);
    this.#lifetime.abort();
    this.audio?.close();
    this.audio = undefined;
    this.display.close();
  }

  /** Called every frame before any tick. Returns how fast time passes, where 1 is normal. */
  protected abstract beginFrame(): number;
  protected abstract tick(): void;
  /** The page has been hidden or has lost the focus. */
  protected abstract leave(): void;
  protected abstract isSilent(): boolean;
  /** Whether the music should be playing. */
  protected abstract hasMusic(): boolean;
  protected drawScreens?(painter: Painter, paint: PaintOptions): void;

  /** Runs the game's code. If that throws, the game stops and the page says why. */
  protected attempt(work: () => void): void {
    this.failure?.remove();
    this.failure = undefined;
    try {
      work();
    } catch (error) {
      this.failure = showError(this.element, error, `${this.game.id} stopped at tick ${this.session?.tick ?? 0}`);
      this.#options.onError?.(error, this.failure);
    }
    this.#hush();
  }

  /** Takes up a game's pictures and, unless `silent`, its sounds. */
  protected load(game: Game, silent?: boolean): void {
    if (!silent && (!this.audio || game.sounds !== this.game.sounds)) {
      this.audio?.close();
      this.audio = createAudio(game.sounds);
    }
    this.game = game;
    this.#painter = undefined;
    this.configure({});
  }

  /** Plays the sounds of the tick that has just been played. */
  protected soundEvents(): void {
    const { events, tick } = this.session;
    for (let at = events.length - 1; events[at]?.tick === tick; at--) this.audio?.play(events[at]!.name);
  }

  #hush(): void {
    this.audio?.setPaused(this.#away || !!this.failure || this.isSilent());
  }

  #runFrame(clock: Clock, now: number): void {
    const pace = this.beginFrame();
    let due = clock.ticksDue(now, this.session.ticksPerSecond * Math.abs(pace));
    const changed = this.stale || due > 0 || this.overlay || !this.#painter;
    // A callback may have unmounted the game, or begun a run that failed.
    const isLive = (): boolean => !this.signal.aborted && !this.failure;
    while (due-- > 0 && isLive()) this.tick();
    if (!isLive()) return;
    const { game, session, settings } = this;
    this.#painter ??= new PagePainter(game);
    const painter = this.#painter;
    if (changed) {
      // The limit on flashes counts ticks, so it holds only at the normal speed or less, and forwards.
      const flash = settings.flash && pace > 0 && pace <= 1;
      const paint = { ...settings, flash, extraTicks: this.extraTicks, best: this.best };
      painter.paint(session, paint);
      this.#options.drawOver?.(painter, session);
      this.drawScreens?.(painter, paint);
      if (this.overlay) this.#paintOverlay(painter);
      this.display.caption(painter.captions);
      this.audio?.setSong(this.hasMusic() ? game.music?.(session.state, viewOf(session, paint)) : undefined);
    }
    this.stale = this.overlay;
    this.display.show(painter.list, changed, settings);
  }

  #paintOverlay(painter: Painter): void {
    if (this.#drawOverlay === undefined) {
      this.#drawOverlay = null;
      void import('./overlay.ts').then(({ createOverlay }) => {
        this.#drawOverlay = createOverlay();
      });
    }
    this.#drawOverlay?.(painter, this);
  }
}
