import { headingOf, MOTION, styleOf, turned } from '../../kit/bullets/layout.ts';
import type { Bullets } from '../../kit/bullets/pool.ts';
import type { Box } from '../../kit/shapes.ts';
import { distance, type Point, sinAndCos } from '../../sim/maths.ts';
import * as Cell from '../codes/cell.ts';
import * as Routine from '../codes/routine.ts';
import { FRAME_HEADER } from '../compiler/program.ts';
import { applyRamps, pointBody, wrap } from './body.ts';
import type { Emitter } from './emitter.ts';
import type { Library } from './library.ts';
import { Machine } from './machine.ts';
import { hasEnded, isRunning, type ScriptHeap, startScript, startTops } from './scripts.ts';

/** What patterns need to know about the game in this tick. */
export interface Scene {
  /** Each shot is aimed at the nearest of these, or straight down if there is none. */
  readonly targets: readonly Point[];
  /** Gives `$rand`. Pass the `random` of the game's context. */
  readonly random: { next(): number };
  /** Bullets whose centres leave this box are removed. */
  readonly area?: Box;
  /** A bullet this many pixels from a target, or nearer, fires no others, so none bursts in a player's face. */
  readonly pointBlank?: number;
}

const MAX_BULLETS = 250_000;
const MAX_LASERS = 1000;
/** 128 MB. */
const MAX_SCRIPT_CELLS = 16_000_000;

/** Gives emitters and scripted bullets their turns, and makes what they fire. */
export class Runner extends Machine {
  readonly #library: Library;
  #pool!: Bullets;
  #heap!: ScriptHeap;
  /** The tick in which a bullet fired now first runs. */
  #nextTick = 0;
  #pattern = 0;
  #style = 0;
  #emitter: Emitter | undefined;
  #scene!: Scene;

  constructor(library: Library) {
    super();
    this.#library = library;
  }

  begin(pool: Bullets, heap: ScriptHeap, tick: number, scene: Scene): void {
    this.#pool = pool;
    this.#heap = heap;
    this.#scene = scene;
    this.#nextTick = tick + 1;
    this.open(scene.targets, scene.random);
  }

  /** One tick of an emitter: each top action in turn, then its own movement unless it is `held` somewhere. */
  runEmitter(emitter: Emitter, held?: Point): void {
    if (emitter.status === 'vanished') return;
    const { cells } = emitter;
    const tick = ++emitter.age;
    const side = emitter.mirror ? -1 : 1;
    this.#emitter = emitter;
    this.#pattern = this.#library.numberOf(emitter.pattern);
    this.#style = this.#pool.table.numberOf(emitter.style);
    this.x = (held ?? emitter).x;
    this.y = (held ?? emitter).y;
    this.vanished = false;
    cells[Cell.Direction] = wrap(emitter.direction * side);
    const program = this.#library.programs[this.#pattern]!;
    if (emitter.loop && !isRunning(emitter, program, tick)) startTops(program, tick, cells);
    for (let top = 0, base = 0; top < program.tops; top++, base += cells[base + Cell.Size]! | 0) {
      cells[base + Cell.Rank] = emitter.rank;
      cells[base + Cell.Side] = side;
      if (cells[base + Cell.Ramping] !== 0) applyRamps(cells, base, 0, tick);
      if (cells[base + Cell.Clock]! <= tick) this.execute(program, emitter, base, 0, tick);
    }
    const running = emitter.loop || isRunning(emitter, program, tick);
    const direction = cells[Cell.Direction]!;
    const speed = cells[Cell.Speed]!;
    emitter.direction = wrap(direction * side);
    emitter.x = this.x;
    emitter.y = this.y;
    if (!held) {
      if (speed !== 0) pointBody(cells, 0);
      emitter.x += (cells[Cell.Sine]! * speed + cells[Cell.DriftX]!) * side;
      emitter.y += cells[Cell.DriftY]! - cells[Cell.Cosine]! * speed;
    }
    emitter.status = this.vanished ? 'vanished' : running ? 'running' : 'ended';
  }

  /** Gives a turn to each of the first `count` bullets whose script is due. The heap had `used` cells with only those. */
  runBullets(count: number, used: number, tick: number): void {
    const pool = this.#pool;
    const heap = this.#heap;
    let { scriptCells } = pool;
    let { cells } = heap;
    let owned = 0;
    this.#emitter = undefined;
    for (let index = 0; index < count; index++) {
      const base = scriptCells[index]!;
      if (base === 0) continue;
      owned += cells[base + Cell.Size]! | 0;
      const ramping = cells[base + Cell.Ramping] !== 0;
      if (ramping) steer(pool, index, cells, base, tick);
      if (cells[base + Cell.Clock]! <= tick) {
        this.#runBullet(index, base, tick);
        scriptCells = pool.scriptCells;
        cells = heap.cells;
      } else if (!ramping) continue;
      if (cells[base + Cell.Clock] === Infinity && cells[base + Cell.Ramping] === 0) scriptCells[index] = 0;
    }
    if (used > owned * 1.5) heap.pack(scriptCells, pool.count);
  }

  protected override fire(label: number, script: number): void {
    const { volley } = this;
    if (this.#emitter ? this.#emitter.silent : this.#isPointBlank()) return;
    const named = label < 0 ? -1 : this.#library.labelStyles[this.#pattern]![label]!;
    const style = named < 0 ? this.#style : named;
    if (!this.isVolley) {
      this.#spawn(style, script);
      return;
    }
    const { x, y, direction, speed } = this;
    const count = Math.trunc(volley[0]!);
    const spread = volley[1]!;
    const isRing = Math.abs(spread) >= 360;
    const gap = count > 1 ? spread / (isRing ? count : count - 1) : 0;
    const first = isRing ? direction : direction - (gap * (count - 1)) / 2;
    ({ x: this.x, y: this.y } = this.muzzle());
    for (let rank = 0; count > 0 && rank + 1 <= volley[2]!; rank++) {
      this.speed = rank === 0 ? speed : (Number.isNaN(speed) ? 1 : speed) + rank * volley[3]!;
      for (let shot = 0; shot < count; shot++) {
        this.direction = first + gap * shot;
        this.#spawn(style, script);
      }
    }
    this.x = x;
    this.y = y;
  }

  #isPointBlank(): boolean {
    const { pointBlank, targets } = this.#scene;
    return pointBlank !== undefined && targets.some((target) => distance(target, this.muzzle()) <= pointBlank);
  }

  #spawn(style: number, script: number): void {
    const pool = this.#pool;
    const { table } = pool;
    const { side } = this;
    const direction = wrap(this.direction);
    this.stepsLeft--;
    if (table.styles[style]!.laser) {
      this.#spawnLaser(table.names[style]!);
      return;
    }
    if (pool.count >= MAX_BULLETS) this.fail('fires past the limit of 250,000 bullets at once.');
    const speed = Number.isNaN(this.speed) ? 1 : this.speed;
    const index = pool.append(style, headingOf(direction * side));
    const { motion } = pool;
    const at = index * MOTION;
    motion[at] = direction;
    sinAndCos(motion, at, at + 2);
    const sine = motion[at + 2]!;
    const cosine = motion[at + 3]!;
    motion[at] = this.x;
    motion[at + 1] = this.y;
    motion[at + 2] = sine * speed * side;
    motion[at + 3] = 0 - cosine * speed;
    if (script < 0) return;

    const { program } = this;
    const size = program.routines[script * Routine.Fields + Routine.Size]!;
    if (this.#heap.used + size > MAX_SCRIPT_CELLS) this.fail("fires past the limit of 128 MB for bullets' scripts.");
    const base = this.#heap.allocate(size);
    const { cells } = this.#heap;
    startScript(cells, base, program, script, this.#nextTick);
    cells[base + Cell.Direction] = direction;
    cells[base + Cell.Sine] = sine;
    cells[base + Cell.Cosine] = cosine;
    cells[base + Cell.Speed] = speed;
    cells[base + Cell.Pattern] = this.#pattern;
    cells[base + Cell.Rank] = this.rank;
    cells[base + Cell.Side] = side;
    for (let slot = program.routines[script * Routine.Fields + Routine.Parameters]! - 1; slot >= 0; slot--) {
      cells[base + program.stack + FRAME_HEADER + slot] = this.cells[this.frame + FRAME_HEADER + slot]!;
    }
    pool.scriptCells[index] = base;
  }

  #spawnLaser(style: string): void {
    const { lasers } = this.#pool;
    if (lasers.length >= MAX_LASERS) this.fail('fires past the limit of 1,000 lasers at once.');
    this.#pool.add(style, this, wrap(this.direction * this.side), (this.speed || 0) * this.side);
    if (!this.#emitter) return;
    const [x, y] = this.isVolley ? [this.volley[4]! * this.side, this.volley[5]!] : [0, 0];
    lasers.at(-1)!.mount = { emitter: this.#emitter.id, x, y };
  }

  #runBullet(index: number, base: number, tick: number): void {
    const pool = this.#pool;
    const heap = this.#heap;
    this.#pattern = heap.cells[base + Cell.Pattern]! | 0;
    this.#style = styleOf(pool.looks[index]!);
    this.x = pool.motion[index * MOTION]!;
    this.y = pool.motion[index * MOTION + 1]!;
    this.vanished = false;
    const program = this.#library.programs[this.#pattern]!;
    this.execute(program, heap, base, base, tick);
    if (this.vanished) pool.discard(index);
    if (hasEnded(heap, base, program)) heap.cells[base + Cell.Clock] = Infinity;
  }
}

/** Applies a bullet's ramps, and sets its movement and heading to match. */
function steer(pool: Bullets, index: number, cells: Float64Array, base: number, tick: number): void {
  const { motion, looks } = pool;
  applyRamps(cells, base, base, tick);
  const speed = cells[base + Cell.Speed]!;
  const side = cells[base + Cell.Side]!;
  const driftX = cells[base + Cell.DriftX]!;
  const driftY = cells[base + Cell.DriftY]!;
  motion[(index << 2) + 2] = (cells[base + Cell.Sine]! * speed + driftX) * side;
  motion[(index << 2) + 3] = driftY - cells[base + Cell.Cosine]! * speed;
  const look = looks[index]!;
  if (!pool.table.facing[styleOf(look)]) return;
  // A bullet that has stopped still shows where it will go next.
  if (speed < 0 || driftX !== 0 || driftY !== 0) pool.faceMovement(index);
  else looks[index] = turned(look, cells[base + Cell.Direction]! * side);
}
