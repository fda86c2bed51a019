import * as Term from '../codes/term.ts';
import { MAX_FORMULA_TOKENS } from '../source/formula.ts';

/** What a formula may ask about. */
export interface Variables {
  readonly rank: number;
  readonly random: { next(): number };
}

/** Results come back in the first cell, because a number returned from a call that is not inlined is allocated. */
export const operands = /* @__PURE__ */ new Float64Array(MAX_FORMULA_TOKENS);

/** What `calculate` returns in place of a cost. */
export const DIVIDED_BY_ZERO = -1;

/** Works out the formula at `start`, with its frame at `cells[frame]`. Returns how much work that was. */
export function calculate(
  formulas: Float64Array,
  start: number,
  cells: Float64Array,
  frame: number,
  variables: Variables,
): number {
  const stack = operands;
  let top = -1;
  for (let at = start; ; ) {
    const term: number = formulas[at++]! | 0;
    switch (term) {
      case Term.End:
        return at - start;
      case Term.Constant:
        stack[++top] = formulas[at++]!;
        break;
      case Term.Param:
      case Term.Index:
        stack[++top] = cells[frame + (formulas[at++]! | 0)]!;
        break;
      case Term.Rand:
        stack[++top] = variables.random.next();
        break;
      case Term.Rank:
        stack[++top] = variables.rank;
        break;
      case Term.Negate:
        stack[top] = -stack[top]!;
        break;
      case Term.Add:
        top--;
        stack[top]! += stack[top + 1]!;
        break;
      case Term.Subtract:
        top--;
        stack[top]! -= stack[top + 1]!;
        break;
      case Term.Multiply:
        top--;
        stack[top]! *= stack[top + 1]!;
        break;
      default: {
        const divisor = stack[top--]!;
        if (divisor === 0) return DIVIDED_BY_ZERO;
        stack[top] = term === Term.Divide ? stack[top]! / divisor : stack[top]! % divisor;
      }
    }
  }
}
