import { type Input, MAX_PLAYERS } from '../sim/input.ts';

const BYTES_PER_INPUT = 3;
const LONGEST_HOLD_TICKS = 255;

export const BYTES_PER_HOLD = BYTES_PER_INPUT * MAX_PLAYERS;

/** Inputs as holds: stretches of ticks in which nothing changes. Like bytes lie together, so that they deflate well. */
interface InputTrack {
  /** The length of each hold in ticks. */
  holds: Uint8Array;
  /** The bits that flip at the start of each hold, in one plane for each byte of each player's input. */
  changes: Uint8Array;
}

export function toTrack(inputs: readonly Input[]): InputTrack {
  const starts: number[] = [];
  const holds: number[] = [];
  for (let at = 0; at < inputs.length; at += MAX_PLAYERS) {
    const steady = inputs[at] === inputs[at - MAX_PLAYERS] && inputs[at + 1] === inputs[at + 1 - MAX_PLAYERS];
    if (steady && holds.at(-1)! < LONGEST_HOLD_TICKS) holds[holds.length - 1]!++;
    else {
      starts.push(at);
      holds.push(1);
    }
  }
  const changes = new Uint8Array(holds.length * BYTES_PER_HOLD);
  for (let plane = 0; plane < BYTES_PER_HOLD; plane++) {
    const player = Math.floor(plane / BYTES_PER_INPUT);
    const shift = (plane % BYTES_PER_INPUT) * 8;
    starts.forEach((at, hold) => {
      const before = at === 0 ? 0 : inputs[at + player - MAX_PLAYERS]!;
      changes[plane * holds.length + hold] = (inputs[at + player]! ^ before) >> shift;
    });
  }
  return { holds: Uint8Array.from(holds), changes };
}

export function fromTrack({ holds, changes }: InputTrack): Input[] {
  const flipped = (player: number, hold: number): number => {
    const at = player * BYTES_PER_INPUT * holds.length + hold;
    return changes[at]! | (changes[at + holds.length]! << 8) | (changes[at + 2 * holds.length]! << 16);
  };
  const inputs: Input[] = [];
  let [first, second] = [0, 0];
  holds.forEach((ticks, hold) => {
    first ^= flipped(0, hold);
    second ^= flipped(1, hold);
    for (let tick = 0; tick < ticks; tick++) inputs.push(first, second);
  });
  return inputs;
}
