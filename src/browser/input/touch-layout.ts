import type { Action } from './bindings.ts';

/** A round control, by its centre, in CSS pixels from the top left of the safe area. */
export interface Spot {
  /** `steer` is the direction pad. */
  action: Action | 'steer';
  x: number;
  y: number;
  size: number;
}

export interface TouchLayout {
  spots: Spot[];
  /** The room that the picture gives up, as top, right, bottom and left. */
  inset: [number, number, number, number];
}

const PAD = 136;
const BUTTON = 68;
const SMALL = 44;
const GAP = 10;

/**
 * Places the controls beside the picture or under it, whichever leaves it larger, and never over it.
 * `shape` is the picture's width divided by its height.
 */
export function layOutTouch(
  width: number,
  height: number,
  shape: number,
  { steer, buttons, small }: { steer: boolean; buttons: readonly Action[]; small: readonly Action[] },
  leftHanded: boolean,
): TouchLayout {
  const pitch = BUTTON + GAP;
  const side = (buttons.length > 1 && steer ? PAD - GAP : BUTTON) + 2 * GAP;
  const steerSide = steer ? PAD + 2 * GAP : side;
  const band = steer ? PAD + SMALL + 3 * GAP : BUTTON + 2 * GAP;
  const heightUnder = Math.min(width / shape, height - band);
  const under = heightUnder >= Math.min((width - side - steerSide) / shape, height);
  // Spare room lifts the controls towards where thumbs rest.
  const lift = Math.min(Math.max(under ? height - band - heightUnder : height - 300, 0) / 3, 48);
  const floor = height - GAP - lift;
  const ceiling = under && steer ? floor - band + 2 * GAP : GAP;
  const spots: Spot[] = buttons.map((action, at) => {
    const [column, row] = steer ? [at % 2, at] : under ? [at, 0] : [0, at];
    const [across, up] = steer ? (under ? [pitch, 34 + (at > 1 ? 5 : 0)] : [PAD - GAP - BUTTON, 54]) : [pitch, pitch];
    return { action, x: width - GAP - BUTTON / 2 - column * across, y: floor - BUTTON / 2 - row * up, size: BUTTON };
  });
  if (steer) spots.push({ action: 'steer', x: GAP + PAD / 2, y: floor - PAD / 2, size: PAD });
  small.forEach((action, at) => {
    const along = GAP + SMALL / 2 + at * (SMALL + GAP);
    const y = under ? (steer ? ceiling + SMALL / 2 : floor - BUTTON / 2) : along;
    spots.push({ action, x: under ? along : GAP + SMALL / 2, y, size: SMALL });
  });
  if (leftHanded) for (const spot of spots) spot.x = width - spot.x;
  const [left, right] = leftHanded ? [side, steerSide] : [steerSide, side];
  return { spots, inset: under ? [0, 0, band + lift, 0] : [0, right, 0, left] };
}
