import type { StyleTable } from '../../kit/bullets/style.ts';
import { unknownName } from '../../sim/unknown-name.ts';
import type { Patterns } from '../compiler/compile.ts';
import type { Pattern, Program } from '../compiler/program.ts';

/** The style that a bullet's label asks for: all of it, or what comes before a colon. */
export const styleNamedBy = (label: string): string => label.split(':', 1)[0]!;

/** Patterns by number, with their labels matched to one set of styles. */
export class Library {
  readonly programs: Program[];
  /** For each pattern, the style of each label, or -1 to keep that of whatever fired the bullet. */
  readonly labelStyles: Int32Array[];
  readonly #numbers: Map<string, number>;

  constructor(patterns: Patterns, { names }: StyleTable) {
    const entries = Object.entries(patterns);
    const stylesOf = ([name, { labels, program }]: [string, Pattern]): Int32Array => {
      if (!program) throw new TypeError(`The pattern "${name}" is not compiled. Use compilePatterns in prepare.`);
      return Int32Array.from(labels, (label) => {
        const style = names.indexOf(names.includes(label) ? label : styleNamedBy(label));
        if (style < 0 && program.built) throw new RangeError(`${name}: ${unknownName('bullet style', label, names)}`);
        return style;
      });
    };
    this.labelStyles = entries.map(stylesOf);
    this.programs = entries.map(([, { program }]) => program);
    this.#numbers = new Map(entries.map(([name], number) => [name, number]));
  }

  /** Throws, listing the names, if there is no such pattern. */
  numberOf(name: string): number {
    const number = this.#numbers.get(name);
    if (number === undefined) throw new RangeError(unknownName('pattern', name, [...this.#numbers.keys()]));
    return number;
  }
}

const libraries = new WeakMap<Patterns, WeakMap<StyleTable, Library>>();

/** A barrage and all its snapshots share one library. */
export function libraryOf(patterns: Patterns, table: StyleTable): Library {
  const byTable = libraries.get(patterns) ?? libraries.set(patterns, new WeakMap()).get(patterns)!;
  return byTable.get(table) ?? byTable.set(table, new Library(patterns, table)).get(table)!;
}
