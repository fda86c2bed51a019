import * as v from 'valibot';

/**
 * What a part of a game's content may be: `[least, most]` for a number, `[item, fewest, most]` for a list, or an object
 * of these. There, a key that ends in `?` may be left out, and `*` stands for every key that is not named.
 */
export type Limit =
  | readonly [least: number, most: number, kind?: 'whole']
  | readonly [item: Limit, fewest: number, most: number]
  | { readonly [key: string]: Limit };

/** valibot passes over these, but the rules would not. */
const UNCHECKED_KEYS = ['constructor', 'prototype', '__proto__'];

function numberSchema(least: number, most: number, kind?: 'whole'): v.GenericSchema {
  const message = `a ${kind ? 'whole ' : ''}number from ${least} to ${most}`;
  const inRange = v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
  return kind ? v.pipe(inRange, v.integer(message)) : inRange;
}

function listSchema(item: Limit, fewest: number, most: number): v.GenericSchema {
  const message = `a list of ${fewest === most ? most : `${fewest} to ${most}`} items`;
  return v.pipe(v.array(schemaOf(item), message), v.minLength(fewest, message), v.maxLength(most, message));
}

function objectSchema({ '*': rest, ...named }: Readonly<Record<string, Limit>>): v.GenericSchema {
  const entries = Object.entries(named).map(([key, limit]) =>
    key.endsWith('?') ? [key.slice(0, -1), v.optional(schemaOf(limit))] : [key, schemaOf(limit)],
  );
  const fields = v.objectWithRest(Object.fromEntries(entries), rest ? schemaOf(rest) : v.unknown(), 'an object');
  const hasPlainKeys = (value: unknown): boolean => !UNCHECKED_KEYS.some((key) => Object.hasOwn(value ?? {}, key));
  return v.pipe(v.custom(hasPlainKeys, `free of the names ${UNCHECKED_KEYS.join(', ')}`), fields);
}

function schemaOf(limit: Limit): v.GenericSchema {
  if (!Array.isArray(limit)) return objectSchema(limit as Record<string, Limit>);
  const [first, second, third] = limit;
  return typeof first === 'number' ? numberSchema(first, second, third) : listSchema(first, second, third);
}

/**
 * Throws unless a value is within its limits, naming the first faulty field after `owner`, such as "Cavern's". Content
 * comes back in anyone's replay file, so call it in `prepare` with limits that keep every tick short.
 */
export function checkLimits(value: unknown, limits: Limit, owner: string): void {
  const [issue] = v.safeParse(schemaOf(limits), value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const path = issue.path?.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('') ?? '.content';
  throw new RangeError(`${owner} ${path.slice(1)} must be ${issue.input === undefined ? 'given' : issue.message}.`);
}
