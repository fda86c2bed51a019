/** An axis that stays in the middle for this many polls is a stick or a D-pad, and not a trigger passing through. */
const POLLS_TO_SETTLE = 10;
/** A hat switch is one axis that goes from -1 to 1 clockwise from up in eight steps, and rests beyond 1. */
const HAT_BUTTONS = [[12], [12, 15], [15], [13, 15], [13], [13, 14], [14], [12, 14]];

interface Seat {
  index: number;
  id: string;
  /** Where each axis lies when it is left alone. */
  rest: number[];
  centredFor: number[];
  held: string[];
}

export function connected(): readonly (Gamepad | null)[] {
  try {
    return [...navigator.getGamepads()];
  } catch {
    // It is missing on insecure pages, and throws where a permissions policy forbids it.
    return [];
  }
}

function heldControls({ buttons, axes }: Gamepad, { rest, centredFor }: Seat, deadZone: number): string[] {
  const held: (number | string)[] = buttons.flatMap(({ pressed }, at) => (pressed ? at : []));
  axes.forEach((value, at) => {
    centredFor[at] = Math.abs(value) < 0.1 ? (centredFor[at] ?? 0) + 1 : 0;
    if (value > 1.1) rest[at] = value;
    if (rest[at]! > 1.1) held.push(...(HAT_BUTTONS[Math.round((value + 1) * 3.5)] ?? []));
    else if (centredFor[at] > POLLS_TO_SETTLE) rest[at] = 0;
    else if (Math.abs(value) > deadZone && !(value * rest[at]! > deadZone * deadZone)) {
      held.push(at + (value < 0 ? '-' : '+'));
    }
  });
  return held.map((name) => `Pad${name}`);
}

/**
 * Returns a function to call every frame, which reports each pad control that has gone down or up. A pad keeps its
 * seat while others come and go. What is already held at the first call is not `fresh`.
 */
export function pollPads(
  report: (control: string, down: boolean, fresh: boolean, seat: number) => void,
): (deadZone: number) => void {
  const seats: (Seat | undefined)[] = [];
  let fresh = false;
  return (deadZone) => {
    const pads = connected();
    const padIn = (seat: Seat): Gamepad | null | undefined =>
      pads.find((pad) => pad?.index === seat.index && pad.id === seat.id);
    for (const pad of pads) {
      if (!pad || seats.some((seat) => seat && padIn(seat) === pad)) continue;
      const rest = pad.mapping ? [] : [...pad.axes];
      seats[[...seats, undefined].indexOf(undefined)] = {
        index: pad.index,
        id: pad.id,
        rest,
        centredFor: [],
        held: [],
      };
    }
    seats.forEach((seat, at) => {
      if (!seat) return;
      const pad = padIn(seat);
      const before = seat.held;
      seat.held = pad ? heldControls(pad, seat, deadZone) : [];
      for (const control of before) if (!seat.held.includes(control)) report(control, false, fresh, at);
      for (const control of seat.held) if (!before.includes(control)) report(control, true, fresh, at);
      if (!pad) seats[at] = undefined;
    });
    fresh = true;
  };
}
