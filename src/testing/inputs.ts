import { BUTTONS, type Button, type Input, input } from '../sim/input.ts';
import { unknownName } from '../sim/unknown-name.ts';
import { foldWord } from '../text/as-typed.ts';

/** Over 46 hours at 60 ticks a second. */
const MAX_TICKS = 10_000_000;

const NAMES = [...BUTTONS, 'idle'];

/** Reads a script such as `"right*30 up+fire*5 idle*60"` into one input for each tick. */
export function parseInputs(script: string): Input[] {
  const inputs: Input[] = [];
  const tidy = foldWord(script)
    .replace(/\s+/g, ' ')
    .replace(/ ?([*+]) ?/g, '$1');
  for (const step of tidy.split(/[ ,]+/).filter(Boolean)) {
    const [held = '', times = '1', ...extra] = step.split('*');
    const names = held.split('+');
    const unknown = names.find((name) => !NAMES.includes(name));
    if (unknown !== undefined) throw new RangeError(unknownName('input', unknown, NAMES));
    if (!/^\d+$/.test(times) || extra.length > 0) {
      throw new RangeError(`"${step}" needs a whole number of ticks after "*", as in "${held}*30".`);
    }
    const start = inputs.length;
    if (start + Number(times) > MAX_TICKS)
      throw new RangeError('The inputs are longer than the limit of 10,000,000 ticks.');
    const bits = input(names.filter((name) => name !== 'idle') as Button[]);
    for (let tick = 0; tick < Number(times); tick++) inputs.push(bits);
  }
  return inputs;
}

/** Plays a script such as `"right*30 up+fire*5 idle*60"` as the first player, and returns the same session. */
export function play<Run extends { advance(input: Input): void }>(session: Run, script: string): Run {
  for (const bits of parseInputs(script)) session.advance(bits);
  return session;
}
