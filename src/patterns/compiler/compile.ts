import { type Element, readBuilt } from '../source/element.ts';
import { readBulletml } from '../source/read-bulletml.ts';
import { Compiler } from './compiler.ts';
import type { Pattern } from './program.ts';

/** A pattern as content holds it: BulletML text, or what `pattern` returns. JSON can hold either. */
export type PatternSource = string | Element;

/** Compiled patterns by name. */
export type Patterns = Readonly<Record<string, Pattern>>;

/** Checks and compiles one pattern. A fault is a `FileError` that calls the pattern `name`. */
export function compilePattern(source: PatternSource, name = 'pattern'): Pattern {
  const tree = typeof source === 'string' ? readBulletml({ name, text: source }) : readBuilt(name, source);
  return new Compiler(tree).compile();
}

/** Compiles every pattern of a game. Call it in `prepare`. */
export function compilePatterns(sources: Readonly<Record<string, PatternSource>>): Patterns {
  return Object.fromEntries(Object.entries(sources).map(([name, source]) => [name, compilePattern(source, name)]));
}
