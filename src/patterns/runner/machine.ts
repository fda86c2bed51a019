import type { Point } from '../../sim/maths.ts';
import * as Cell from '../codes/cell.ts';
import * as Op from '../codes/op.ts';
import * as Routine from '../codes/routine.ts';
import * as Term from '../codes/term.ts';
import * as Type from '../codes/type.ts';
import { FRAME_HEADER, type Program, RAMP_CELLS } from '../compiler/program.ts';
import { LARGEST_VALUE, MAX_PARAMETER } from '../source/formula.ts';
import { aim, shorterWay, wrap, wrapGoal } from './body.ts';
import { calculate, DIVIDED_BY_ZERO, operands, type Variables } from './calculator.ts';
import type { Memory } from './scripts.ts';

/** Runs one script for one turn. It keeps nothing between turns, and leaves the making of bullets to a subclass. */
export abstract class Machine implements Point, Variables {
  /** Where the body is. */
  x = 0;
  y = 0;
  rank = 0.5;
  random!: Variables['random'];
  protected side = 1;
  /** The work that scripts may still do. A command, a bullet and a term of a sum are about 1 each. */
  stepsLeft = 0;
  /** Set by `vanish`. */
  vanished = false;
  /** The next shot's direction and speed; NaN for the default. */
  protected direction = Number.NaN;
  protected speed = Number.NaN;
  /** The values of `VOLLEY_TAGS`, if the next shot is a volley. */
  protected readonly volley = new Float64Array(6);
  protected isVolley = false;
  protected program!: Program;
  protected cells!: Float64Array;
  protected base = 0;
  protected frame = 0;
  #targets: readonly Point[] = [];
  readonly #muzzle = { x: 0, y: 0 };
  #body = 0;
  #address = 0;
  readonly #arguments = new Float64Array(MAX_PARAMETER);

  /** Makes the bullets of one `Fire`. */
  protected abstract fire(label: number, script: number): void;

  /** Starts a run of turns, forgetting any shot that an error cut short. */
  protected open(targets: readonly Point[], random: Variables['random']): void {
    this.#targets = targets;
    this.random = random;
    this.direction = Number.NaN;
    this.speed = Number.NaN;
    this.isVolley = false;
  }

  /** Runs the commands that are due in `tick` of the script at `base`, whose body is at `body`. */
  protected execute(program: Program, memory: Memory, base: number, body: number, tick: number): void {
    const { code, routines } = program;
    let { cells } = memory;
    let at = cells[base + Cell.Address]! | 0;
    let waiting = cells[base + Cell.Clock]! > tick;
    this.program = program;
    this.cells = cells;
    this.base = base;
    this.frame = base + (cells[base + Cell.Frame]! | 0);
    this.#body = body;
    this.rank = cells[base + Cell.Rank]!;
    this.side = cells[base + Cell.Side]! | 0;
    for (let op: number = code[at]!; op !== Op.End && !(waiting && op > Op.Pause); op = code[at]!) {
      if (op === Op.Pause) {
        at++;
        break;
      }
      const { frame } = this;
      this.#address = at;
      if (--this.stepsLeft < 0)
        this.fail('ran past the limit of 5 million steps. Add a wait to its loop or recursion.');
      switch (op) {
        case Op.Return:
          at = cells[frame]! | 0;
          this.frame = base + (cells[frame + 1]! | 0);
          break;
        case Op.Next: {
          const counter = frame + code[at + 1]!;
          at = ++cells[counter]! < cells[counter + 1]! ? code[at + 2]! : at + 3;
          break;
        }
        case Op.Wait: {
          const ticks = Math.trunc(this.#value(code[at + 1]!));
          if (ticks > 0) cells[base + Cell.Clock]! += ticks;
          waiting = cells[base + Cell.Clock]! > tick;
          at += 2;
          break;
        }
        case Op.Loop: {
          const times = Math.trunc(this.#value(code[at + 2]!));
          cells[frame + code[at + 1]!] = 0;
          cells[frame + code[at + 1]! + 1] = times;
          at = times < 1 && code[at + 3] !== 0 ? code[at + 3]! : at + 4;
          break;
        }
        case Op.Call:
          this.#call(at);
          at = routines[code[at + 1]! * Routine.Fields + Routine.Address]!;
          break;
        case Op.Direction:
          this.#setDirection(code[at + 1]!, code[at + 2]!);
          at += 3;
          break;
        case Op.Speed:
          this.#setSpeed(code[at + 1]!, code[at + 2]!);
          at += 3;
          break;
        case Op.Volley:
          for (let part = 0; part < this.volley.length; part++) this.volley[part] = this.#value(code[++at]!);
          this.isVolley = true;
          at++;
          break;
        case Op.Fire:
          if (Number.isNaN(this.direction)) this.direction = this.#aim();
          cells[base + Cell.LastDirection] = this.direction;
          cells[base + Cell.LastSpeed] = Number.isNaN(this.speed) ? 1 : this.speed;
          this.fire(code[at + 1]!, code[at + 2]!);
          this.direction = Number.NaN;
          this.speed = Number.NaN;
          this.isVolley = false;
          cells = memory.cells;
          this.cells = cells;
          at += 3;
          break;
        case Op.Ramp:
          this.#startRamp(code[at + 1]!, code[at + 2]!, code[at + 3]!, code[at + 4]!);
          at += 5;
          break;
        default:
          this.vanished ||= op === Op.Vanish;
          at++;
      }
    }
    cells[base + Cell.Address] = at;
    cells[base + Cell.Frame] = this.frame - base;
  }

  /** Stops the run with an error that names the action. */
  protected fail(reason: string): never {
    const { cells, base } = this;
    const addresses = [this.#address];
    for (let { frame } = this; frame > base + this.program.stack; frame = base + cells[frame + 1]!) {
      addresses.push(cells[frame]! - 1);
    }
    throw this.program.fault(addresses, reason);
  }

  /** Where a volley leaves from. */
  protected muzzle(): Point {
    this.#muzzle.x = this.x + this.volley[4]! * this.side;
    this.#muzzle.y = this.y + this.volley[5]!;
    return this.#muzzle;
  }

  #aim(): number {
    const from = this.isVolley ? this.muzzle() : this;
    return wrap(aim(from, this.#targets) * this.side);
  }

  #value(start: number): number {
    const { formulas } = this.program;
    if (formulas[start] === Term.Constant && formulas[start + 2] === Term.End) return formulas[start + 1]!;
    this.#calculate(start);
    return operands[0]!;
  }

  #calculate(start: number): void {
    const steps = calculate(this.program.formulas, start, this.cells, this.frame, this);
    if (steps === DIVIDED_BY_ZERO) this.fail('divides by zero.');
    if (!(Math.abs(operands[0]!) <= LARGEST_VALUE)) this.fail(`works out ${operands[0]}, which is no usable number.`);
    this.stepsLeft -= steps >> 1;
  }

  #call(at: number): void {
    const { cells, base } = this;
    const { code, routines, stack } = this.program;
    const entry = code[at + 1]! * Routine.Fields;
    const given = code[at + 3]!;
    const wanted = routines[entry + Routine.Parameters]!;
    // An endless routine's frame may lie over its caller's, so every value is worked out before any is stored.
    for (let index = 0; index < given; index++) this.#arguments[index] = this.#value(code[at + 4 + index]!);
    const frame = routines[entry + Routine.Endless] ? base + stack : this.frame + code[at + 2]!;
    for (let index = 0; index < wanted; index++) {
      cells[frame + FRAME_HEADER + index] = index < given ? this.#arguments[index]! : 1;
    }
    cells[frame] = at + 4 + given;
    cells[frame + 1] = this.frame - base;
    this.frame = frame;
    this.stepsLeft -= wanted;
  }

  #setDirection(type: number, formula: number): void {
    const { cells } = this;
    const last = cells[this.base + Cell.LastDirection]!;
    let direction = this.#value(formula);
    if (type === Type.Relative) direction += cells[this.#body + Cell.Direction]!;
    else if (type === Type.Aim) direction += this.#aim();
    else if (type === Type.Sequence) direction = Number.isNaN(last) ? this.#aim() : last + direction;
    this.direction = wrapGoal(direction);
    cells[this.base + Cell.LastDirection] = this.direction;
  }

  #setSpeed(type: number, formula: number): void {
    const { cells } = this;
    const last = cells[this.base + Cell.LastSpeed]!;
    let speed = this.#value(formula);
    if (type === Type.Relative) speed += cells[this.#body + Cell.Speed]!;
    else if (type === Type.Sequence) speed = Number.isNaN(last) ? 1 : last + speed;
    this.speed = speed;
    cells[this.base + Cell.LastSpeed] = speed;
  }

  #startRamp(ramp: number, type: number, formula: number, termFormula: number): void {
    const { cells, base } = this;
    const term = Math.trunc(this.#value(termFormula));
    const from = cells[this.#body + ramp]!;
    let goal: number;
    if (type === Type.Sequence) goal = from + this.#value(formula) * term;
    else if (ramp === Cell.Direction) {
      // A turn is not a shot, so the next `sequence` must not build on it.
      const last = cells[base + Cell.LastDirection]!;
      this.#setDirection(type, formula);
      goal = shorterWay(from, this.direction);
      cells[base + Cell.LastDirection] = last;
      this.direction = Number.NaN;
    } else {
      goal = this.#value(formula) + (type === Type.Relative ? from : 0);
      if (ramp === Cell.Speed) cells[base + Cell.LastSpeed] = goal;
    }
    const at = base + Cell.Ramps + (ramp - Cell.Direction) * RAMP_CELLS;
    cells[at] = from;
    cells[at + 1] = goal;
    cells[at + 2] = cells[base + Cell.Clock]!;
    cells[at + 3] = term;
    cells[base + Cell.Ramping]! |= 1 << (ramp - Cell.Direction);
  }
}
