import * as Cell from '../codes/cell.ts';
import * as Op from '../codes/op.ts';
import * as Routine from '../codes/routine.ts';
import { FRAME_HEADER, type Program } from '../compiler/program.ts';

/** Somewhere that scripts' cells live. */
export interface Memory {
  cells: Float64Array;
}

/** Cell 0 is never used, so that a bullet can say "no script" with it. */
const FIRST_CELL = 1;
const SPARE_CELLS = 256;
const NO_CELLS = /* @__PURE__ */ new Float64Array(0);

/** Sets the cells at `base` to run a routine from `tick` on. Every parameter reads as 1 until it is given. */
export function startScript(cells: Float64Array, base: number, program: Program, routine: number, tick: number): void {
  const entry = routine * Routine.Fields;
  const parameters = base + program.stack + FRAME_HEADER;
  cells[base + Cell.Size] = program.routines[entry + Routine.Size]!;
  cells[base + Cell.Address] = program.routines[entry + Routine.Address]!;
  cells[base + Cell.Frame] = program.stack;
  cells[base + Cell.Clock] = tick;
  cells[base + Cell.LastDirection] = Number.NaN;
  cells[base + Cell.LastSpeed] = Number.NaN;
  cells[base + Cell.Ramping] = 0;
  for (let at = 0; at < program.routines[entry + Routine.Parameters]!; at++) cells[parameters + at] = 1;
}

/** The scripts of a pool's bullets, end to end in the order of the bullets. */
export class ScriptHeap implements Memory {
  /** All zero from `used` on. */
  cells = NO_CELLS;
  used = FIRST_CELL;

  get isEmpty(): boolean {
    return this.used === FIRST_CELL;
  }

  /** Returns the first of that many cells, all zero. It may replace `cells`. */
  allocate(size: number): number {
    const base = this.used;
    if (base + size > this.cells.length) this.#take(this, (base + size) * 2 + SPARE_CELLS);
    this.used += size;
    return base;
  }

  /** Slides the scripts that bullets still own down over the rest. */
  pack(scriptCells: Int32Array, count: number): void {
    const { cells } = this;
    let used = FIRST_CELL;
    for (let at = 0; at < count; at++) {
      let from = scriptCells[at]!;
      if (from === 0) continue;
      const end = from + (cells[from + Cell.Size]! | 0);
      scriptCells[at] = used;
      if (from === used) used = end;
      else while (from < end) cells[used++] = cells[from++]!;
    }
    cells.fill(0, used, this.used);
    this.used = used;
  }

  copyFrom(other: ScriptHeap): void {
    this.used = other.used;
    if (!other.isEmpty) this.#take(other, other.used + SPARE_CELLS);
  }

  #take({ cells, used }: ScriptHeap, capacity: number): void {
    this.cells = new Float64Array(capacity);
    this.cells.set(cells.subarray(0, used));
  }
}

/** Sets every top action to start in `tick`, leaving the body as it is. With no `cells`, it makes them. */
export function startTops(program: Program, tick: number, cells?: Float64Array): Float64Array {
  const sizeOf = (top: number): number => program.routines[top * Routine.Fields + Routine.Size]!;
  let size = 0;
  for (let top = 0; top < program.tops; top++) size += sizeOf(top);
  const memory = cells ?? new Float64Array(Math.max(size, Cell.Ramps));
  for (let top = 0, base = 0; top < program.tops; base += sizeOf(top++)) startScript(memory, base, program, top, tick);
  return memory;
}

/** Whether a script has run out of commands. */
export function hasEnded({ cells }: Memory, base: number, { code }: Program): boolean {
  return code[cells[base + Cell.Address]! | 0] === Op.End;
}

/** Whether any of an emitter's scripts has commands left, a ramp running, or a wait that lasts beyond `tick`. */
export function isRunning(emitter: Memory, program: Program, tick: number): boolean {
  const { cells } = emitter;
  for (let top = 0, base = 0; top < program.tops; top++, base += cells[base + Cell.Size]! | 0) {
    if (cells[base + Cell.Clock]! > tick || cells[base + Cell.Ramping] !== 0) return true;
    if (!hasEnded(emitter, base, program)) return true;
  }
  return false;
}
