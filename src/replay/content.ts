import type { Rules } from '../sim/rules.ts';
import type { Replay } from '../sim/session.ts';
import { MAX_CONTENT_DEPTH, MAX_NUMBER_GROWTH } from './limits.ts';

type Fields = Record<string, unknown>;

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'number') return Number.isFinite(value) ? 'a number' : String(value);
  if (typeof value !== 'object') return `a ${typeof value}`;
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype === null || prototype === Object.prototype ? 'an object' : `a ${prototype.constructor.name}`;
}

const STORABLE = ['nothing', 'a list', 'a number', 'a string', 'a boolean', 'an object'];

/** The content as JSON. It throws where JSON would quietly change a value, as that replay could never be played. */
export function contentText(content: unknown): string {
  const check = (value: unknown, path: string, depth: number): void => {
    const kind = kindOf(value);
    if (!STORABLE.includes(kind)) throw new RangeError(`${path} is ${kind}, which JSON cannot hold.`);
    if (depth > MAX_CONTENT_DEPTH) throw new RangeError('The content is nested deeper than the limit of 32 levels.');
    if (typeof value !== 'object' || value === null) return;
    for (const key in value) check((value as Fields)[key], `${path}.${key}`, depth + 1);
  };
  check(content, 'content', 0);
  return JSON.stringify(content);
}

/** Whether an object holds like things by name, such as pattern files, which a later release may add to. */
function isTable(object: Fields): boolean {
  const shapes = Object.values(object).map((value) =>
    kindOf(value) === 'an object' ? `{${Object.keys(value as Fields).sort()}}` : kindOf(value),
  );
  return shapes.every((shape) => shape === shapes[0] && shape !== 'a number' && shape !== 'a boolean');
}

/**
 * Throws unless all `values` are shaped like `examples`: whatever the game's own content has in the same place. Unless
 * `strict`, only numbers must match.
 */
function checkAlike(values: readonly unknown[], examples: readonly unknown[], path: string, strict: boolean): void {
  const kinds = new Set(examples.map(kindOf));
  if (kinds.size === 0 || kinds.has('nothing') || values.length === 0) return;
  const odd = values.findIndex((value) => !kinds.has(kindOf(value)));
  if (odd >= 0 && (strict || kinds.has('a number'))) {
    throw new RangeError(`${path} should be ${[...kinds].join(' or ')}, but is ${kindOf(values[odd])}.`);
  }

  const largest = (all: readonly unknown[]): number =>
    all.reduce<number>((most, one) => (typeof one === 'number' ? Math.max(most, Math.abs(one)) : most), 10);
  if (largest(values) > largest(examples) * MAX_NUMBER_GROWTH) {
    throw new RangeError(`${path} is over 10,000 times the size of the game's own value.`);
  }

  const items = (lists: readonly unknown[]): unknown[] => lists.filter(Array.isArray).flat();
  checkAlike(items(values), items(examples), `${path}[]`, strict);

  const objects = (all: readonly unknown[]): Fields[] => all.filter((one) => kindOf(one) === 'an object') as Fields[];
  const [own, stored] = [objects(examples), objects(values)];
  const table = own.every(isTable);
  for (const key of new Set(own.flatMap(Object.keys))) {
    const column = (rows: Fields[]): unknown[] => rows.map((row) => row[key]);
    const given = (rows: Fields[]): unknown[] => column(rows).filter((value) => value !== undefined);
    const optional = !strict || table || given(own).length < own.length;
    checkAlike(optional ? given(stored) : column(stored), given(own), `${path}.${key}`, strict);
  }
}

/**
 * Parses embedded content and checks its shape. A game with `prepare` judges the shape itself, since content such as a
 * pattern may change shape when it is edited. The built-in content is shared, so that it is prepared only once.
 */
export function parseContent<Source>(
  text: string,
  { content: builtIn, prepare }: Rules<unknown, Source, unknown>,
): Source {
  if (text === JSON.stringify(builtIn)) return builtIn!;
  const content = JSON.parse(text) as Source;
  contentText(content);
  checkAlike([content], [builtIn ?? {}], 'content', !prepare);
  return content;
}

function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  return Object.keys({ ...a, ...b }).every((key) => same((a as Fields)[key], (b as Fields)[key]));
}

/** Whether a run was played with other content than the game's own, such as a player's stage or older tuning. */
export function isCustom(game: Rules, replay: Pick<Replay, 'content'>): boolean {
  return !same(replay.content, game.content ?? {});
}
