import type { Game } from '../game/game.ts';
import { type Painter, type PaintOptions, viewOf } from '../game/painter.ts';
import { Session } from '../sim/session.ts';
import type { Start } from '../sim/simulation.ts';
import { runChecked } from './dev-checks.ts';
import { Host, type HostOptions } from './host.ts';
import { FIRE, OVERLAY, PAUSE, REWIND, SECOND_PLAYER_SHIFT, START } from './input/bindings.ts';
import { Controls } from './input/controls.ts';
import { connectDevices } from './input/devices.ts';
import { drawScreen, ENDING_DELAY_SECONDS, type Phase, PROMPTS, type Prompts } from './screens.ts';

/** How to mount a game. Without a `seed`, each run gets a new one. */
export interface MountOptions extends HostOptions, Start {
  /** A run to carry on with, from its present tick. */
  session?: Session;
  /** `title` unless given. */
  begin?: 'title' | 'countdown' | 'paused';
  /** Replaces the words on the host's screens. Those that are not ASCII are shown as HTML. */
  prompts?: Partial<Prompts>;
  /** Lets the player hold `rewind`. */
  rewind?: boolean;
  /**
   * False leaves menus and storage to the page. Nothing is loaded or saved, and while the game is paused or has ended
   * it draws no prompt and ignores the controls, until the page calls `resume` or `start`.
   */
  menus?: boolean;
  /** The name that scores and settings are stored under. The game's `id` unless given. */
  saveAs?: string;
  /** With `menus: false`, called when the player asks for the menu: by `pause` on the title screen, too. */
  onMenu?(play: Play): void;
  /** Called after each change of phase. */
  onPhase?(phase: Phase, play: Play): void;
}

const COUNT_SECONDS = 0.5;

/** A game that is being played on a page. `mount` makes one. */
export class Play extends Host {
  /** Where the game has got to. */
  phase: Phase = 'title';
  /** Whether this run has used rewind, slow motion or live editing. */
  assisted = false;
  /** Plays backwards while true, as holding `rewind` does. */
  rewinding = false;
  /** While a menu covers the game, set this to the function that closes it. The game is then silent and deaf. */
  covered: (() => void) | undefined;
  readonly #options: MountOptions;
  readonly #controls = new Controls((actions) => this.#onPress(actions));
  readonly #poll: () => void;
  readonly #openMenu: (() => void) | undefined;
  #start: Start;
  #phaseTicks = 0;
  #touch: Promise<unknown> | undefined;
  /** The inputs from before a `swap` that ended the run early, which the next swap may get through. */
  #unplayed: readonly number[] | undefined;

  constructor(game: Game, parent: HTMLElement, options: MountOptions, openMenu?: () => void) {
    super(game, parent, options);
    const { session, begin = 'title' } = options;
    const { element } = this;
    this.#options = options;
    this.#openMenu = openMenu;
    this.#start = { options: session?.options, content: session?.source, ...options };
    this.#poll = connectDevices(this, this.#controls, this.signal);
    element.role = 'application';
    element.ariaLabel = game.title ?? game.id;
    this.display.frame.onpointerdown = () => this.#onPress(START);
    element.addEventListener('pointerdown', ({ pointerType }) => {
      if (pointerType === 'touch') this.#useTouch();
    });
    if (matchMedia('(pointer:coarse)').matches) this.#useTouch();
    // An embedded game must not take the keys from a page that is being read.
    const isFree = document.activeElement === document.body && (top === window || document.hasFocus());
    if (isFree || begin === 'countdown') this.#focus();
    this.attempt(() => {
      this.load(game);
      this.session = session ?? this.#newSession();
      this.phase = element.dataset.phase = this.session.outcome === 'playing' ? begin : 'ended';
    });
  }

  /** Begins a new run with a countdown, or goes back to the title. `changes` hold for later runs too. */
  start(changes?: Start, begin: 'countdown' | 'title' = 'countdown'): void {
    this.#poll();
    this.#start = { ...this.#start, ...changes };
    this.attempt(() => {
      this.session = this.#newSession();
      this.assisted = false;
      this.#unplayed = undefined;
      this.#enter(begin);
    });
  }

  /** Stops a run that is going on. */
  pause(): void {
    if (this.phase === 'playing' || this.phase === 'countdown') this.#enter('paused');
  }

  /** Counts down and carries on, from a pause or from the title. */
  resume(): void {
    // The pad's button that closed a menu must be seen while it still means nothing to the game.
    this.#poll();
    if (this.phase === 'paused' || this.phase === 'title') this.#enter('countdown');
  }

  /** Live editing: plays this run's inputs through a new version of the game, or new content, up to the same tick. */
  swap(game: Game, content?: unknown): void {
    const old = this.session as Session | undefined;
    // Content that the page supplied is kept, and the old game's own gives way to the new game's.
    if (content || this.#start.content === this.game.content) this.#start.content = content;
    this.attempt(() => {
      this.load(game);
      const inputs = this.#unplayed ?? old?.toReplay().inputs ?? [];
      const offered = Object.entries(old?.options ?? {}).filter(([name, is]) => game.options?.[name]?.includes(is));
      if (old) this.#start.options = Object.fromEntries(offered);
      this.#unplayed = inputs;
      this.session = this.#newSession({ seed: old?.seed, inputs });
      this.#guard(() => this.session.seek(Infinity));
      this.assisted ||= inputs.length > 0;
      const ended = this.session.outcome !== 'playing';
      if (ended !== (this.phase === 'ended')) this.#enter(ended ? 'ended' : 'paused');
    });
  }

  protected beginFrame(): number {
    this.#poll();
    return this.#isRewinding() ? -1 : this.phase === 'playing' ? this.speed : 1;
  }

  protected tick(): void {
    const { session, phase } = this;
    const inputs = this.#controls.read(this.settings.autofire, this.game.drag);
    const count = this.#count();
    if (this.#isRewinding()) {
      this.assisted = true;
      session.seek(session.tick - 2);
      if (phase === 'ended') this.#enter('playing');
    } else if (phase === 'playing') {
      this.assisted ||= this.speed < 1;
      this.#unplayed = undefined;
      this.#guard(() => session.advance(inputs[0], session.options.players === 2 ? inputs[1] : 0));
      this.soundEvents();
      if (session.outcome !== 'playing') this.#enter('ended');
    } else {
      this.#phaseTicks++;
      if (phase === 'title' || phase === 'ended') this.extraTicks++;
      if (phase !== 'countdown') return;
      if (this.#count() < 1) this.#enter('playing');
      else if (this.#count() < count || this.#phaseTicks === 1) this.audio?.play('countdown');
    }
  }

  protected leave(): void {
    this.#controls.release();
    this.pause();
  }

  protected isSilent(): boolean {
    return this.phase === 'paused' || !!this.covered || this.#isRewinding();
  }

  protected hasMusic(): boolean {
    return this.phase !== 'title' && this.session.tick > 0;
  }

  protected override drawScreens(painter: Painter, paint: PaintOptions): void {
    const { phase, session } = this;
    painter.hud();
    if (phase === 'playing' || this.covered) return;
    const words = { ...PROMPTS, ...this.#options.prompts };
    const [title, paused, ended, menu = ''] = {
      keys: [words.start, words.resume, words.retry, words.menu],
      pad: [words.padStart, words.padResume, words.padRetry, words.padMenu],
      touch: [words.touchStart, words.touchResume, words.touchRetry],
    }[this.#controls.device];
    words.menu = phase === 'paused' || this.#isDeaf() || !(this.#openMenu ?? this.#options.onMenu) ? '' : menu;
    const scene = {
      phase,
      words,
      seconds: this.#seconds(),
      count: this.#count(),
      score: phase === 'ended' ? session.summary().score : 0,
      prompt: this.#isDeaf() ? '' : ({ title, paused, ended }[phase as 'title'] ?? ''),
    };
    drawScreen(painter, this.game, viewOf(session, paint), scene);
  }

  #newSession(carried?: { seed?: number; inputs: readonly number[] }): Session {
    const seed = carried?.seed ?? this.#start.seed ?? Math.random() * 2 ** 32;
    return runChecked(() => new Session(this.game, { ...this.#start, inputs: carried?.inputs, seed }));
  }

  #guard(rules: () => void): void {
    runChecked(() => {
      rules();
      return this.session;
    });
  }

  #enter(phase: Phase): void {
    this.phase = this.element.dataset.phase = phase;
    this.#phaseTicks = this.extraTicks = 0;
    this.stale = true;
    this.covered?.();
    if (phase === 'countdown') this.#focus();
    this.#options.onPhase?.(phase, this);
  }

  #focus(): void {
    this.element.focus({ preventScroll: true });
  }

  #seconds(): number {
    return this.#phaseTicks / this.session.ticksPerSecond;
  }

  #count(): number {
    return 3 - Math.floor(this.#seconds() / COUNT_SECONDS);
  }

  #isRewinding(): boolean {
    const held = this.#options.rewind && this.#controls.held & (REWIND | (REWIND << SECOND_PLAYER_SHIFT));
    return (this.rewinding || !!held) && (this.phase === 'playing' || this.phase === 'ended');
  }

  /** Whether a menu has the controls: the page's own, or one of ours. */
  #isDeaf(): boolean {
    const stopped = this.phase === 'paused' || this.phase === 'ended';
    return (stopped && !this.#openMenu) || !!this.covered;
  }

  #onPress(actions: number): boolean {
    const { phase } = this;
    if (actions & OVERLAY) this.overlay = !this.overlay;
    if (this.failure) return true;
    if (this.#isDeaf()) return !!(actions & (FIRE | START));
    if (actions & PAUSE) {
      if (phase === 'paused') this.resume();
      else {
        this.pause();
        (this.#openMenu ?? this.#options.onMenu)?.(this);
      }
      return true;
    }
    if (!(actions & (FIRE | START)) || phase === 'playing' || phase === 'countdown') return false;
    if (phase !== 'ended') this.resume();
    else if (this.#seconds() > ENDING_DELAY_SECONDS) this.start();
    return true;
  }

  #useTouch(): void {
    this.#controls.device = 'touch';
    this.#touch ??= import('./input/touch.ts').then(({ addTouchControls }) =>
      addTouchControls(this, this.display, this.#controls, this.signal, this.#options.rewind),
    );
  }
}
