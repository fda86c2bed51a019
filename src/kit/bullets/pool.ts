import { atan2, cos, type Point, sin } from '../../sim/maths.ts';
import { copy } from '../../sim/plain-data.ts';
import { type Box, type Circle, halfHeight, halfWidth, margin, type Shape, touches } from '../shapes.ts';
import { ageLaser, LASER_GRAZE_TICKS, type Laser, laserTouches } from './laser.ts';
import { GONE, GRAZED, headingOf, MOTION, STYLE_SHIFT, styleOf, turned } from './layout.ts';
import { moveAll, moveAndPack, nextIn } from './loops.ts';
import { type BulletStyles, type StyleTable, tableOf } from './style.ts';

/** One bullet, as a callback sees it. The object is used again for the next bullet, so copy what you keep. */
export interface Bullet extends Circle {
  /** Its movement a tick. */
  dx: number;
  dy: number;
  style: string;
}

/** A copy has room for this many more bullets, so that it seldom has to grow in its first ticks. */
const SPARE_BULLETS = 32;
/** Its motion, script cell, look and flags. */
const BYTES_PER_BULLET = MOTION * 8 + 4 + 2 + 1;

const NO_MOTION = /* @__PURE__ */ new Float64Array(0);
const NO_SCRIPT_CELLS = /* @__PURE__ */ new Int32Array(0);
const NO_LOOKS = /* @__PURE__ */ new Uint16Array(0);
const NO_FLAGS = /* @__PURE__ */ new Uint8Array(0);
const near: Box = { x: 0, y: 0, width: 0, height: 0 };
const probe: Circle = { x: 0, y: 0, radius: 0 };
const visited: Bullet = { x: 0, y: 0, radius: 0, dx: 0, dy: 0, style: '' };

/** Any number of bullets and lasers, moved and tested in bulk. Keep it in the game's state. */
export class Bullets {
  /** How many bullets there are, lasers aside. */
  count = 0;
  /** How many bullets have ever been added. It rises in a tick that should have a firing sound. */
  fired = 0;
  lasers: Laser[] = [];
  /** x, y, dx and dy of each bullet in turn, oldest first. It is replaced as the pool grows. */
  motion = NO_MOTION;
  /** @internal Where each bullet's script starts, or 0 if it has none. */
  scriptCells = NO_SCRIPT_CELLS;
  /** @internal They lie together so that drawing can copy them in one call. */
  looks = NO_LOOKS;
  /** @internal */
  flags = NO_FLAGS;
  /** Whether any bullet is marked as gone. */
  #hasGone = false;
  readonly #styles: BulletStyles;
  readonly #table: StyleTable;

  constructor(styles: BulletStyles) {
    this.#styles = styles;
    this.#table = tableOf(styles);
  }

  get styles(): BulletStyles {
    return this.#styles;
  }

  /** @internal */
  get table(): StyleTable {
    return this.#table;
  }

  /** Adds a bullet going in `direction` (0 is up, 90 right). For a laser, `speed` is its sweep in degrees a tick. */
  add(style: string, { x, y }: Point, direction: number, speed: number): void {
    const number = this.#table.numberOf(style);
    if (Number.isNaN(x + y + direction + speed)) {
      throw new RangeError(`Cannot add "${style}" at (${x}, ${y}) with direction ${direction} and speed ${speed}.`);
    }
    if (this.#table.styles[number]!.laser) {
      this.lasers.push({ style, x, y, direction, turn: speed, age: 0 });
      return;
    }
    const at = this.append(number, headingOf(direction)) * MOTION;
    const { motion } = this;
    motion[at] = x;
    motion[at + 1] = y;
    motion[at + 2] = sin(direction) * speed;
    motion[at + 3] = 0 - cos(direction) * speed;
  }

  /** Moves everything on by one tick, and removes the bullets whose centres have left `area`. */
  move(area?: Box): void {
    this.moveLasers();
    this.moveBullets(this.count, area);
  }

  /** How many bullets and burning lasers touch a shape. Nothing is removed. */
  hits(shape: Shape): number {
    let found = this.#mark(shape, 0);
    for (let at = 0; at < this.lasers.length; at++) if (this.#burns(this.lasers[at]!, shape)) found++;
    return found;
  }

  /** How many bullets touch a shape for the first time. A burning laser counts every sixth tick. */
  graze(shape: Shape): number {
    let found = this.#mark(shape, GRAZED);
    for (let at = 0; at < this.lasers.length; at++) {
      const laser = this.lasers[at]!;
      if (laser.age % LASER_GRAZE_TICKS === 0 && this.#burns(laser, shape)) found++;
    }
    return found;
  }

  /**
   * Removes the bullets that touch a shape or, with no shape, every bullet and laser. It returns how many bullets
   * went, and shows `each` those that could be touched, to turn them into sparks or score.
   */
  cancel(shape?: Shape, each?: (bullet: Bullet) => void): number {
    const { count } = this;
    if (shape && this.#mark(shape, GONE) === 0) return 0;
    this.#hasGone = true;
    if (!shape) this.lasers.length = 0;
    for (let index = 0; index < count; index++) {
      if (!shape) this.discard(index);
      if (each && this.flags[index]! & GONE && this.read(index, visited).radius > 0) each(visited);
    }
    return this.pack();
  }

  /** Shows `visit` each bullet. It may change the position and movement, or return false to remove the bullet. */
  update(visit: (bullet: Bullet) => unknown): void {
    for (let index = 0, { count } = this; index < count; index++) {
      const kept = visit(this.read(index, visited)) !== false;
      const { motion } = this;
      const at = index * MOTION;
      const hasTurned = motion[at + 2] !== visited.dx || motion[at + 3] !== visited.dy;
      motion[at] = visited.x;
      motion[at + 1] = visited.y;
      motion[at + 2] = visited.dx;
      motion[at + 3] = visited.dy;
      if (hasTurned) this.faceMovement(index);
      if (!kept) this.discard(index);
    }
    this.pack();
  }

  /** Each bullet's hit circle, oldest first. It makes an object for each, so it is for debugging and tests. */
  circles(): Circle[] {
    return Array.from({ length: this.count }, (_, index) => {
      const { x, y, radius } = this.read(index, visited);
      return { x, y, radius };
    });
  }

  /** An independent copy. Its cost follows `count`, however large the pool once was. */
  clone(): Bullets {
    return this.copyInto(new Bullets(this.#styles));
  }

  /** @internal Makes room for one bullet and returns its index. The caller writes its motion. */
  append(style: number, heading: number): number {
    if (this.count === this.looks.length) this.#take(this, this.count * 2 + SPARE_BULLETS);
    this.looks[this.count] = (style << STYLE_SHIFT) | (this.#table.facing[style] ? heading : 0);
    this.flags[this.count] = 0;
    this.scriptCells[this.count] = 0;
    this.fired++;
    return this.count++;
  }

  /** @internal */
  read(index: number, into: Bullet): Bullet {
    const style = styleOf(this.looks[index]!);
    into.x = this.motion[index * MOTION]!;
    into.y = this.motion[index * MOTION + 1]!;
    into.dx = this.motion[index * MOTION + 2]!;
    into.dy = this.motion[index * MOTION + 3]!;
    into.radius = this.#table.radii[style]!;
    into.style = this.#table.names[style]!;
    return into;
  }

  /** @internal Marks a bullet to go when the pool is next packed or moved. */
  discard(index: number): void {
    this.flags[index]! |= GONE;
    this.#hasGone = true;
  }

  /** @internal Drops the bullets marked as gone, and returns how many. */
  pack(): number {
    const before = this.count;
    this.moveBullets(0);
    return before - this.count;
  }

  /** @internal */
  faceMovement(index: number): void {
    const look = this.looks[index]!;
    if (!this.#table.facing[styleOf(look)]) return;
    const direction = atan2(this.motion[index * MOTION + 2]!, -this.motion[index * MOTION + 3]!);
    this.looks[index] = turned(look, direction);
  }

  protected moveLasers(): void {
    const { lasers } = this;
    for (let at = lasers.length - 1; at >= 0; at--) {
      if (!ageLaser(lasers[at]!, this.#styles[lasers[at]!.style]!)) lasers.splice(at, 1);
    }
  }

  /** Moves and culls the first `moving` bullets, and packs them all. */
  protected moveBullets(moving: number, area?: Box): void {
    if (area || this.#hasGone) this.count = moveAndPack(this, moving, area);
    else moveAll(this.motion, moving);
    this.#hasGone = false;
  }

  protected copyInto<Pool extends Bullets>(twin: Pool): Pool {
    twin.count = this.count;
    twin.fired = this.fired;
    if (this.count > 0) twin.#take(this, this.count + SPARE_BULLETS);
    if (this.lasers.length > 0) twin.lasers = copy(this.lasers);
    return twin;
  }

  /** Moves to new arrays that hold a pool's live bullets and then zeros, so that equal pools give equal copies. */
  #take({ motion, scriptCells, looks, flags, count }: Bullets, capacity: number): void {
    // Making a buffer is most of a small snapshot's cost, so the arrays share one.
    const buffer = new ArrayBuffer(capacity * BYTES_PER_BULLET);
    this.motion = new Float64Array(buffer, 0, capacity * MOTION);
    this.scriptCells = new Int32Array(buffer, this.motion.byteLength, capacity);
    this.looks = new Uint16Array(buffer, this.motion.byteLength + this.scriptCells.byteLength, capacity);
    this.flags = new Uint8Array(buffer, buffer.byteLength - capacity);
    this.motion.set(motion.subarray(0, count * MOTION));
    this.scriptCells.set(scriptCells.subarray(0, count));
    this.looks.set(looks.subarray(0, count));
    this.flags.set(flags.subarray(0, count));
  }

  /** Sets `flag` on the bullets that touch a shape and lack it, and counts them. */
  #mark(shape: Shape, flag: number): number {
    const { motion, looks, flags, count } = this;
    const { radii, largestRadius } = this.#table;
    near.x = shape.x;
    near.y = shape.y;
    near.width = 2 * (halfWidth(shape) + margin(shape) + largestRadius);
    near.height = 2 * (halfHeight(shape) + margin(shape) + largestRadius);
    let found = 0;
    for (let index = nextIn(near, motion, 0, count); index < count; index = nextIn(near, motion, index + 1, count)) {
      const at = index * MOTION;
      probe.x = motion[at]!;
      probe.y = motion[at + 1]!;
      probe.radius = radii[styleOf(looks[index]!)]!;
      if (flags[index]! & flag || probe.radius === 0 || !touches(probe, shape)) continue;
      flags[index]! |= flag;
      found++;
    }
    return found;
  }

  #burns(laser: Laser, shape: Shape): boolean {
    return laserTouches(laser, this.#styles[laser.style]!, shape);
  }
}
