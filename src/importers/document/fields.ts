import * as v from 'valibot';

// XML holds every value as text, so these take a value either way.
type Schema<Output> = v.GenericSchema<unknown, Output>;

const toNumber = (value: unknown): unknown =>
  typeof value === 'string' && value.trim() && !Number.isNaN(Number(value)) ? Number(value) : value;

export function numberFrom(least: number, most: number): Schema<number> {
  const message = `a number from ${least} to ${most}`;
  return v.pipe(
    v.unknown(),
    v.transform(toNumber),
    v.number(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

export function wholeFrom(least: number, most: number): Schema<number> {
  const fits = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return v.pipe(v.unknown(), v.transform(toNumber), v.custom<number>(fits, `a whole number from ${least} to ${most}`));
}

export const text: Schema<string> = v.pipe(v.union([v.string(), v.number()], 'text'), v.transform(String));

export const flag: Schema<boolean> = v.pipe(
  v.union([v.boolean(), v.picklist([0, 1, '0', '1', 'false', 'true'])], 'true or false'),
  v.transform((value) => value === 'true' || Number(value) === 1),
);

export function choice<const Choices extends readonly string[]>(choices: Choices): Schema<Choices[number]> {
  return v.pipe(text, v.toLowerCase(), v.picklist(choices, `one of: ${choices.join(', ')}`));
}
