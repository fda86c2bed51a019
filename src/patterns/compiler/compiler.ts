import * as Cell from '../codes/cell.ts';
import * as Op from '../codes/op.ts';
import * as Term from '../codes/term.ts';
import * as Type from '../codes/type.ts';
import { childOf, childrenOf, type Element, MAX_NESTING, type Tree } from '../source/element.ts';
import { type Formula, parseFormula } from '../source/formula.ts';
import { loopBody, type Outline, outline, TYPES, VOLLEY_TAGS } from '../source/grammar.ts';
import { FRAME_HEADER, type Pattern, RAMP_CELLS } from './program.ts';
import { type Origin, runFault } from './run-fault.ts';
import { measureStacks, type StackUse } from './stack-sizes.ts';

/** Code with a frame of its own: a top action, a bullet's script, or an element that a reference names. */
interface Unit extends StackUse {
  element: Element;
  isScript: boolean;
  /** The nearest labelled element, as errors name it. */
  owner: string;
  number: number;
  address: number;
  parameters: number;
}

/** What is in force where a command stands. */
interface Scope {
  unit: Unit;
  owner: string;
  /** The first cell of the frame that no loop around this command uses. */
  free: number;
  /** The cell that counts the innermost loop. */
  counter?: number;
}

/** A labelled action is compiled in place and again for its references, so code can outgrow its file. */
const MAX_CODE_WORDS = 2_000_000;
/** What a volley has unless it says otherwise, in the order of `VOLLEY_TAGS`. */
const SINGLE_SHOT = [1, 360, 1, 0, 0, 0];

const ownerOf = ({ tag, label }: Element, outer: string): string => (label ? `${tag} "${label}"` : outer);

/** Turns a tree into instructions. Only what a top action can reach is compiled. */
export class Compiler {
  readonly #tree: Tree;
  readonly #outline: Outline;
  readonly #horizontal: boolean;
  readonly #code: number[] = [];
  readonly #formulas: number[] = [];
  readonly #parsed = new Map<Element, Formula>();
  readonly #parameters = new Map<Element, number>();
  readonly #labels = new Map<string, number>();
  readonly #units: Unit[] = [];
  readonly #called = new Map<Element, Unit>();
  readonly #scripts = new Map<Element, Unit>();
  readonly #origins: Origin[] = [];
  #ramps = 0;

  constructor(tree: Tree) {
    this.#tree = tree;
    this.#outline = outline(tree);
    this.#horizontal = tree.root.type === 'horizontal';
  }

  compile(): Pattern {
    const { tops, warnings } = this.#outline;
    const { fault, built } = this.#tree;
    const units = this.#units;
    for (const top of tops) this.#unit(top, true, '');
    for (const unit of units) this.#body(unit);
    measureStacks(units, ({ element }) => fault(element, `References nest more than ${MAX_NESTING} deep.`));
    const stack = Cell.Ramps + this.#ramps * RAMP_CELLS;
    const origins = this.#origins;
    return {
      tops: tops.map(({ label }) => label!),
      labels: [...this.#labels.keys()],
      warnings,
      program: {
        code: Int32Array.from(this.#code),
        formulas: Float64Array.from(this.#formulas),
        routines: Int32Array.from(
          units.flatMap((unit) => [unit.address, unit.parameters, unit.endless ? 1 : 0, stack + unit.stackCells!]),
        ),
        tops: tops.length,
        stack,
        built,
        fault: (addresses, reason) => runFault(fault, origins, addresses, reason),
      },
    };
  }

  #unit(element: Element, isScript: boolean, outer: string): Unit {
    const known = isScript ? this.#scripts : this.#called;
    if (!known.has(element)) {
      const parameters = this.#parametersOf(element);
      const [owner, number, frameCells] = [ownerOf(element, outer), this.#units.length, FRAME_HEADER + parameters];
      const unit = { element, isScript, owner, number, parameters, frameCells, address: 0, callees: [] };
      this.#units.push(unit);
      known.set(element, unit);
    }
    return known.get(element)!;
  }

  #body(unit: Unit): void {
    const { element, isScript, owner } = unit;
    const scope = { unit, owner, free: unit.frameCells };
    unit.address = this.#code.length;
    if (isScript && element.tag === 'bullet') {
      const actions = ['action', 'actionRef'].flatMap((tag) => childrenOf(element).filter((part) => part.tag === tag));
      for (const action of actions) {
        if (action !== actions[0]) this.#code.push(Op.Pause);
        this.#command(action, scope);
      }
    } else this.#command(element, scope);
    this.#code.push(isScript ? Op.End : Op.Return);
  }

  #emit(element: Element, { owner }: Scope, ...words: number[]): void {
    if (this.#code.length + this.#formulas.length > MAX_CODE_WORDS) {
      throw this.#tree.fault(element, 'The pattern compiles to more than the limit of 2 million instructions.');
    }
    this.#origins.push({ address: this.#code.length, element, owner });
    this.#code.push(...words);
  }

  #command(element: Element, outer: Scope): void {
    const { tag } = element;
    // A fire's or a bullet's label says less about where a fault is than that of the action around it.
    const scope = tag === 'action' ? { ...outer, owner: ownerOf(element, outer.owner) } : outer;
    const sideways = this.#horizontal;
    if (tag === 'action') {
      if (childrenOf(element).length === 0) this.#emit(element, scope, Op.Nothing);
      for (const child of childrenOf(element)) this.#command(child, scope);
    } else if (tag === 'repeat' || tag === 'loop') this.#loop(element, scope);
    else if (tag === 'fire' || tag === 'bullet') this.#shot(element, scope);
    else if (tag === 'wait') this.#emit(element, scope, Op.Wait, this.#value(element, scope));
    else if (tag === 'vanish') this.#emit(element, scope, Op.Vanish);
    else if (tag === 'changeDirection') this.#ramp(element, 'direction', Cell.Direction, scope);
    else if (tag === 'changeSpeed') this.#ramp(element, 'speed', Cell.Speed, scope);
    else if (tag === 'accel') {
      this.#emit(element, scope, Op.Nothing);
      this.#ramp(element, sideways ? 'vertical' : 'horizontal', Cell.DriftX, scope);
      this.#ramp(element, sideways ? 'horizontal' : 'vertical', Cell.DriftY, scope);
    } else this.#call(element, scope);
  }

  #loop(element: Element, scope: Scope): void {
    const { unit, free } = scope;
    const times = childOf(element, 'times');
    unit.frameCells = Math.max(unit.frameCells, free + 2);
    this.#emit(element, scope, Op.Loop, free, times ? this.#value(times, scope) : this.#constant(Infinity), 0);
    const start = this.#code.length;
    for (const child of loopBody(element)) this.#command(child, { ...scope, free: free + 2, counter: free });
    this.#emit(element, scope, Op.Next, free, start);
    if (element.tag === 'loop') this.#code[start - 1] = this.#code.length;
  }

  #call(reference: Element, scope: Scope): void {
    const target = this.#outline.resolve(reference);
    if (!target) throw this.#outline.unknownLabel(reference);
    const callee = this.#unit(target, false, scope.owner);
    const given = childrenOf(reference).filter(({ tag }) => tag === 'param');
    const values = given.slice(0, callee.parameters).map((param) => this.#value(param, scope));
    scope.unit.callees.push(callee);
    this.#emit(reference, scope, Op.Call, callee.number, scope.free, values.length, ...values);
  }

  #shot(element: Element, scope: Scope): void {
    const direction = childOf(element, 'direction');
    const speed = childOf(element, 'speed');
    const shape = VOLLEY_TAGS.map((tag) => childOf(element, tag));
    if (shape.some(Boolean)) {
      const values = shape.map((part, at) => (part ? this.#value(part, scope) : this.#constant(SINGLE_SHOT[at]!)));
      this.#emit(element, scope, Op.Volley, ...values);
    }
    if (speed) this.#emit(speed, scope, Op.Speed, ...this.#typed(speed, scope));
    if (direction) this.#emit(direction, scope, Op.Direction, ...this.#typed(direction, scope));
    if (element.tag === 'fire') {
      this.#command((childOf(element, 'bullet') ?? childOf(element, 'bulletRef'))!, scope);
      return;
    }
    const { label } = element;
    if (label && !this.#labels.has(label)) this.#labels.set(label, this.#labels.size);
    const scripted = childOf(element, 'action') ?? childOf(element, 'actionRef');
    const script = scripted ? this.#unit(element, true, scope.owner).number : -1;
    this.#emit(element, scope, Op.Fire, label ? this.#labels.get(label)! : -1, script);
  }

  #ramp(element: Element, tag: string, ramp: number, scope: Scope): void {
    const goal = childOf(element, tag);
    if (!goal) return;
    this.#ramps = Math.max(this.#ramps, ramp - Cell.Direction + 1);
    this.#emit(
      element,
      scope,
      Op.Ramp,
      ramp,
      ...this.#typed(goal, scope),
      this.#value(childOf(element, 'term')!, scope),
    );
  }

  /** The type and the value of an element, turned a quarter if the pattern is horizontal. */
  #typed(element: Element, scope: Scope): [number, number] {
    const type: number = TYPES.indexOf(element.type || 'aim');
    const turn: Formula = [];
    if (this.#horizontal && element.tag === 'horizontal') turn.push([Term.Negate]);
    if (this.#horizontal && element.tag === 'direction' && type === Type.Absolute) {
      turn.push([Term.Constant, 90], [Term.Subtract]);
    }
    return [type, this.#value(element, scope, turn)];
  }

  #value(element: Element, { counter }: Scope, after: Formula = []): number {
    const start = this.#formulas.length;
    for (const [term, operand] of [...this.#parse(element), ...after]) {
      if (term === Term.Index && counter === undefined) {
        throw this.#tree.fault(element, '$i counts the passes of a repeat, and there is none around this.');
      }
      if (term === Term.Index) this.#formulas.push(term, counter!);
      else if (term === Term.Param) this.#formulas.push(term, FRAME_HEADER + operand!);
      else if (term === Term.Constant) this.#formulas.push(term, operand!);
      else this.#formulas.push(term);
    }
    this.#formulas.push(Term.End);
    return start;
  }

  #constant(value: number): number {
    return this.#formulas.push(Term.Constant, value, Term.End) - 3;
  }

  #parse(element: Element): Formula {
    const { built, fault } = this.#tree;
    if (!this.#parsed.has(element)) {
      this.#parsed.set(
        element,
        parseFormula(element.text ?? '', built, (reason, at) => fault(element, reason, at)),
      );
    }
    return this.#parsed.get(element)!;
  }

  /** The highest parameter that an element reads, its inline bullets' scripts included. */
  #parametersOf(element: Element): number {
    let most = this.#parameters.get(element);
    if (most === undefined) {
      const own = element.text === undefined ? [] : this.#parse(element);
      most = own.reduce((high, [term, operand]) => (term === Term.Param ? Math.max(high, operand! + 1) : high), 0);
      for (const child of childrenOf(element)) most = Math.max(most, this.#parametersOf(child));
      this.#parameters.set(element, most);
    }
    return most;
  }
}
