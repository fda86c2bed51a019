import { unknownName } from './unknown-name.ts';

/** The value of one option. */
export type OptionValue = string | number | boolean;

/** The choices made before a run, such as `{ difficulty: 'hard', players: 2 }`. A replay holds all of them. */
export type Options = Readonly<Record<string, OptionValue>>;

/** The options that a game offers. The first value in each list is the default. */
export type OptionChoices = Readonly<Record<string, readonly OptionValue[]>>;

/** Fills in the defaults, and refuses an option or a value that the game does not offer. */
export function resolveOptions(choices: OptionChoices = {}, chosen: Options = {}): Options {
  const options: Record<string, OptionValue> = {};
  for (const name in choices) options[name] = choices[name]![0]!;
  for (const [name, value] of Object.entries(chosen)) {
    if (!Object.hasOwn(choices, name)) throw new RangeError(unknownName('option', name, Object.keys(choices)));
    if (!choices[name]!.includes(value)) throw new RangeError(unknownName(name, value, choices[name]!));
    options[name] = value;
  }
  return Object.freeze(options);
}
