import { clamp } from './maths.ts';

/** The buttons, in the order of their bits in an `Input`. */
export const BUTTONS = ['up', 'down', 'left', 'right', 'fire', 'bomb', 'focus'] as const;

/** The name of a button. */
export type Button = (typeof BUTTONS)[number];

/** What one player does in one tick. Bits 0-6 are the buttons; bits 8-15 and 16-23 are signed drags in x and y. */
export type Input = number;

export const MAX_PLAYERS = 2;

/** A drag is stored in steps of this many pixels, at most 127 steps a tick each way. */
const DRAG_STEP_PIXELS = 0.25;

/** Packs held buttons, and a touch drag in pixels, into an `Input`. */
export function input(held: readonly Button[], dragX = 0, dragY = 0): Input {
  const axis = (pixels: number): number => clamp(Math.round(pixels / DRAG_STEP_PIXELS), -127, 127) & 0xff;
  let bits = (axis(dragX) << 8) | (axis(dragY) << 16);
  for (const button of held) bits |= 1 << BUTTONS.indexOf(button);
  return bits;
}

/** One player's controls as `step` sees them. Each button is true while it is held. */
export interface Pad extends Record<Button, boolean> {
  /** -1 for left, 1 for right, 0 for neither or both. */
  x: number;
  /** -1 for up, 1 for down, 0 for neither or both. */
  y: number;
  /** How far a finger moved in this tick, in pixels. Always 0 unless the game sets `drag`. */
  dragX: number;
  dragY: number;
  /** Each button is true only on the tick when it goes down. */
  pressed: Record<Button, boolean>;
}

function buttonsOf(bits: number): Record<Button, boolean> {
  return {
    up: (bits & 1) !== 0,
    down: (bits & 2) !== 0,
    left: (bits & 4) !== 0,
    right: (bits & 8) !== 0,
    fire: (bits & 16) !== 0,
    bomb: (bits & 32) !== 0,
    focus: (bits & 64) !== 0,
  };
}

/** Decodes an input. `previous` is the same player's input in the tick before. */
export function toPad(current: Input, previous: Input = 0): Pad {
  const pad = buttonsOf(current) as Pad;
  pad.x = +pad.right - +pad.left;
  pad.y = +pad.down - +pad.up;
  pad.dragX = ((current << 16) >> 24) * DRAG_STEP_PIXELS;
  pad.dragY = ((current << 8) >> 24) * DRAG_STEP_PIXELS;
  pad.pressed = buttonsOf(current & ~previous);
  return pad;
}
