import { asTyped } from '../../text/as-typed.ts';
import * as Term from '../codes/term.ts';
import { MAX_NESTING } from './element.ts';

export const MAX_FORMULA_TOKENS = 1000;
export const MAX_PARAMETER = 99;
/** Far past any use, and small enough that no product or sum of such numbers overflows. */
export const LARGEST_VALUE = 1e30;

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|\$?[a-z_][\w.]*|\$\d+|\S/giu;
const SUMS = { '+': Term.Add, '-': Term.Subtract };
const PRODUCTS = { '*': Term.Multiply, '/': Term.Divide, '%': Term.Remainder };

/** A formula as postfix operations, each with its operand if it has one. Parameters count from 0. */
export type Formula = (readonly [number, number?])[];

/** `built` allows the builder's `$i`. `fault` makes the error for a character of the text. */
export function parseFormula(text: string, built: boolean, fault: (reason: string, at: number) => Error): Formula {
  const tokens = [...asTyped(text).matchAll(TOKEN)];
  const formula: Formula = [];
  let next = 0;
  const fail = (reason: string, at = next): never => {
    throw fault(reason, tokens[at]?.index ?? text.trimEnd().length);
  };
  const peek = (): string => tokens[next]?.[0].toLowerCase() ?? '';
  const unexpected = (wanted: string): never =>
    fail(
      peek() ? `Expected ${wanted} but found "${tokens[next]![0]}".` : `The expression ends where ${wanted} should be.`,
    );

  const atom = (token: string): Formula[number] => {
    if (/^\.?\d/.test(token))
      return +token <= LARGEST_VALUE ? [Term.Constant, +token] : fail('This number is too large.');
    if (token === '$rand') return [Term.Rand];
    if (token === '$rank') return [Term.Rank];
    if (token === '$i' && built) return [Term.Index];
    if (/^\$\d/.test(token)) {
      const number = Number(token.slice(1));
      return number >= 1 && number <= MAX_PARAMETER ? [Term.Param, number - 1] : fail('Parameters run from $1 to $99.');
    }
    if (!/^\$?[a-z_]/.test(token)) return unexpected('a number');
    const name = tokens[next]![0].slice(0, 60) + (tokens[next + 1]?.[0] === '(' ? '()' : '');
    return fail(
      `The name ${name} is not supported. Use numbers, $rand, $rank, ${built ? '$i' : '$1, $2…'} and + - * / %.`,
    );
  };
  const factor = (depth: number): void => {
    const token = peek();
    if (depth > MAX_NESTING) fail(`The expression nests more than ${MAX_NESTING} deep.`);
    if (token === '-' || token === '+') {
      next++;
      factor(depth + 1);
      if (token === '-' && formula.at(-1)![0] === Term.Constant) formula.push([Term.Constant, -formula.pop()![1]!]);
      else if (token === '-') formula.push([Term.Negate]);
      return;
    }
    if (token === '(') {
      next++;
      sum(depth + 1);
      if (peek() !== ')') unexpected('")"');
    } else formula.push(atom(token));
    next++;
  };
  const chain = (operators: Record<string, number>, operand: (depth: number) => void) => (depth: number) => {
    operand(depth);
    while (Object.hasOwn(operators, peek())) {
      const operator = operators[tokens[next++]![0]]!;
      operand(depth);
      formula.push([operator]);
    }
  };
  const sum: (depth: number) => void = chain(SUMS, chain(PRODUCTS, factor));

  if (tokens.length > MAX_FORMULA_TOKENS) fail(`The expression has more than ${MAX_FORMULA_TOKENS} parts.`, 0);
  sum(0);
  if (next < tokens.length) unexpected('+ - * / or %');
  return formula;
}
