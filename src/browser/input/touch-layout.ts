import type { Action } from './bindings.ts';

/** A round control, by its centre, in CSS pixels from the top left of the safe area. */
export interface Spot {
  /** `steer` is the direction pad. */
  action: Action | 'steer';
  x: number;
  y: number;
  size: number;
}

interface TouchLayout {
  spots: Spot[];
  /** The room that the picture gives up, as top, right, bottom and left. */
  inset: [number, number, number, number];
  /** The width divided by the height that would hold the picture with the controls under it. */
  shape: number;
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
  const isCrowded = small.length * (SMALL + GAP) + buttons.length * pitch + GAP > width;
  const tall = steer ? PAD : BUTTON;
  /** Whether the small buttons need a row of their own when the controls are under the picture. */
  const twoRows = steer || isCrowded;
  const band = tall + 2 * GAP + (twoRows ? SMALL + GAP : 0);
  const heightUnder = Math.min(width / shape, height - band);
  const under = heightUnder >= Math.min((width - side - steerSide) / shape, height);
  // Spare room lifts the controls towards where thumbs rest.
  const lift = Math.min(Math.max(under ? height - band - heightUnder : height - 300, 0) / 3, 48);
  const floor = height - GAP - lift;
  const smallRow = twoRows ? floor - tall - GAP - SMALL / 2 : floor - BUTTON / 2;
  const spots: Spot[] = buttons.map((action, at) => {
    // Opposite a direction pad the buttons zigzag, so that one thumb can roll between them.
    const [zig, zag] = under ? [pitch, pitch / 2] : [PAD - GAP - BUTTON, BUTTON - GAP];
    const [across, up] = steer ? [(at % 2) * zig, at * zag] : under ? [at * pitch, 0] : [0, at * pitch];
    return { action, x: width - GAP - BUTTON / 2 - across, y: floor - BUTTON / 2 - up, size: BUTTON };
  });
  if (steer) spots.push({ action: 'steer', x: GAP + PAD / 2, y: floor - PAD / 2, size: PAD });
  small.forEach((action, at) => {
    const along = GAP + SMALL / 2 + at * (SMALL + GAP);
    spots.push({ action, x: under ? along : GAP + SMALL / 2, y: under ? smallRow : along, size: SMALL });
  });
  if (leftHanded) for (const spot of spots) spot.x = width - spot.x;
  const [left, right] = leftHanded ? [side, steerSide] : [steerSide, side];
  const inset: TouchLayout['inset'] = under ? [0, 0, band + lift, 0] : [0, right, 0, left];
  return { spots, inset, shape: width / (width / shape + band) };
}
