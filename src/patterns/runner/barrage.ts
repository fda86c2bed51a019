import { Bullets } from '../../kit/bullets/pool.ts';
import type { BulletStyles } from '../../kit/bullets/style.ts';
import { removeWhere } from '../../kit/remove-where.ts';
import type { Point } from '../../sim/maths.ts';
import type { Patterns } from '../compiler/compile.ts';
import type { Emitter, EmitterSettings } from './emitter.ts';
import { type Library, libraryOf } from './library.ts';
import { Runner, type Scene } from './runner.ts';
import { ScriptHeap, startTops } from './scripts.ts';

/**
 * Scripts draw on a store of steps that each tick tops up. One great burst is allowed, but work that would stall every
 * tick soon runs the store dry.
 */
const MAX_STEPS = 5_000_000;
const STEPS_A_TICK = 200_000;
const STEPS_A_TICK_FOR_EACH_BULLET = 20;

const NO_EMITTERS: readonly Emitter[] = [];
const runners = new WeakMap<Library, Runner>();

/** A pool whose bullets can be fired by patterns and run scripts. Call `step` once a tick in place of `move`. */
export class Barrage extends Bullets {
  /** @internal */
  readonly scripts = new ScriptHeap();
  #tick = 0;
  #emitters = 0;
  #steps = MAX_STEPS;
  readonly #patterns: Patterns;
  readonly #library: Library;
  readonly #runner: Runner;

  constructor(styles: BulletStyles, patterns: Patterns) {
    super(styles);
    const library = libraryOf(patterns, this.table);
    this.#patterns = patterns;
    this.#library = library;
    this.#runner = runners.get(library) ?? runners.set(library, new Runner(library)).get(library)!;
  }

  /** Makes an emitter for the pattern of that name. It does nothing until it is given to `fire` or `step`. */
  emitter(pattern: string, { x, y }: Point, settings: EmitterSettings = {}): Emitter {
    const { style = this.table.names[0]!, rank = 0.5, direction = 180, loop = false, mirror = false } = settings;
    const cells = startTops(this.#library.programs[this.#library.numberOf(pattern)]!, 1);
    const id = this.#emitters++;
    return { pattern, x, y, style, rank, direction, loop, mirror, silent: false, status: 'running', age: 0, id, cells };
  }

  /** Runs one tick of `emitters`, then of every bullet's script, and moves the bullets that were there before. */
  step(scene: Scene, emitters: readonly Emitter[] = NO_EMITTERS): void {
    const { count } = this;
    const { used, isEmpty } = this.scripts;
    const tick = ++this.#tick;
    this.moveLasers();
    this.#runner.begin(this, this.scripts, tick, scene);
    this.#runner.stepsLeft = Math.min(this.#steps + STEPS_A_TICK + count * STEPS_A_TICK_FOR_EACH_BULLET, MAX_STEPS);
    for (let at = 0; at < emitters.length; at++) this.#run(emitters[at]!);
    if (!isEmpty) this.#runner.runBullets(count, used, tick);
    this.#steps = this.#runner.stepsLeft;
    this.moveBullets(count, scene.area);
  }

  /** Runs one tick of one emitter, after `step`. Given `at`, it fires from there, and ignores its own movement. */
  fire(emitter: Emitter, scene: Scene, at?: Point): void {
    this.#runner.begin(this, this.scripts, this.#tick, scene);
    this.#runner.stepsLeft = this.#steps;
    this.#run(emitter, at);
    this.#steps = this.#runner.stepsLeft;
  }

  /** Ends an emitter and puts out its lasers. Its bullets fly on. */
  stop(emitter: Emitter): void {
    emitter.status = 'vanished';
    removeWhere(this.lasers, ({ mount }) => mount?.emitter === emitter.id);
  }

  override clone(): Barrage {
    const twin = this.copyInto(new Barrage(this.styles, this.#patterns));
    twin.#tick = this.#tick;
    twin.#steps = this.#steps;
    twin.#emitters = this.#emitters;
    twin.scripts.copyFrom(this.scripts);
    return twin;
  }

  #run(emitter: Emitter, held?: Point): void {
    this.#runner.runEmitter(emitter, held);
    for (let at = 0; at < this.lasers.length; at++) {
      const laser = this.lasers[at]!;
      if (laser.mount?.emitter !== emitter.id) continue;
      laser.x = emitter.x + laser.mount.x;
      laser.y = emitter.y + laser.mount.y;
    }
  }
}
