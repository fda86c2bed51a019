import { BUTTONS } from '../../sim/input.ts';

/** Everything that a key or a pad's button can be bound to: the game's buttons, then the host's own. */
export const ACTIONS = [...BUTTONS, 'pause', 'start', 'rewind', 'overlay'] as const;

/** Something that a key or a pad's button can be bound to. */
export type Action = (typeof ACTIONS)[number];

/** One player's controls for each action: a key's `code`, a pad's button (`Pad0`) or half of its axis (`Pad1-`). */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

// A set of actions is a bit for each, in the order of ACTIONS. The second player's lie above the first's.
export const FIRE = 16;
export const GAME_BUTTONS = 127;
export const PAUSE = 128;
export const START = 256;
export const REWIND = 512;
export const OVERLAY = 1024;
export const SECOND_PLAYER_SHIFT = 16;

// In the order of ACTIONS, with commas between actions.
const FIRST_KEYS = 'KeyW,KeyS,KeyA,KeyD,KeyZ Space,KeyX,ShiftLeft,Escape KeyP,Enter,KeyR,KeyO';
const SECOND_KEYS = 'ArrowUp,ArrowDown,ArrowLeft,ArrowRight,Period,Slash,ShiftRight,,NumpadEnter,,';
const STANDARD_PAD = '12 1-,13 1+,14 0-,15 0+,0 7,1 2,5 6,9,,4,';

/** Both players' controls before any rebinding. */
export function defaultBindings(): [Bindings, Bindings] {
  const pad = STANDARD_PAD.replace(/\d+/g, 'Pad$&').split(',');
  const withPad = (keys: string): Bindings =>
    Object.fromEntries(
      keys.split(',').map((codes, at) => [ACTIONS[at], `${codes} ${pad[at]}`.match(/\S+/g) ?? []]),
    ) as Bindings;
  return [withPad(FIRST_KEYS), withPad(SECOND_KEYS)];
}

/** The set of actions that a control is bound to. */
export function actionsOf(bindings: Bindings, control: string): number {
  return ACTIONS.reduce((set, action, at) => (bindings[action].includes(control) ? set | (1 << at) : set), 0);
}
