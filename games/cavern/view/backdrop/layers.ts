import type { Colour, Gfx } from 'tamaya';
import { FIELD_BOTTOM, FIELD_TOP } from '../../stage/stage.ts';
import { dither, hash, noise, paint, ramp, shade, wrap } from '../shading.ts';
import { STRIP_WIDTH, strips } from '../strips.ts';

/** One plane of a backdrop. `travelled` is how far the screen has scrolled since the section began. */
export type Layer = (gfx: Gfx, travelled: number, alpha: number) => void;

/** Sets up one column of an endless picture, and returns the pixel at each height in it. */
type Column = (x: number) => (y: number) => number;

/** A picture between two heights that moves at `rate` times the speed of the ground. */
function scrolling(rate: number, top: number, bottom: number, column: Column): Layer {
  const draw = strips(top, (left) => {
    const columns = Array.from({ length: STRIP_WIDTH }, (_, x) => column(left + x));
    return paint(STRIP_WIDTH, bottom - top, (x, y) => columns[x]!(top + y));
  });
  return (gfx, travelled, alpha) => draw(gfx, -travelled * rate, alpha);
}

/** Bands of colour from the top of the screen to `horizon`. */
export function sky(colours: readonly Colour[], horizon = 190): Layer {
  const bands = ramp(colours);
  return scrolling(0, 0, FIELD_BOTTOM + FIELD_TOP, (x) => (y) => {
    return dither(bands, ((y - FIELD_TOP) / (horizon - FIELD_TOP)) * (bands.length - 1), x, y);
  });
}

/** A range of peaks. Its colours are the mist at its foot, then shadow, light and the crest. */
interface Range {
  rate: number;
  /** The height of its foot, and how far its peaks reach from there: upwards, or downwards if negative. */
  foot: number;
  reach: number;
  /** The usual distance between peaks. */
  spacing: number;
  colours: readonly Colour[];
}

/** Mountains, or with a negative reach, stalactites. */
export function range({ rate, foot, reach, spacing, colours }: Range): Layer {
  const inks = ramp(colours);
  const seed = foot + spacing;
  const size = Math.abs(reach);
  const [top, bottom] = reach > 0 ? [foot - reach, FIELD_BOTTOM] : [FIELD_TOP, foot - reach];
  return scrolling(rate, top, bottom, (x) => {
    const peaks = [-2, -1, 0, 1, 2].map((near) => {
      const peak = Math.floor(x / spacing) + near;
      const summit = (peak + hash(peak, seed) * 0.8) * spacing;
      const tallness = 0.5 + hash(peak, seed + 1) * 0.45;
      const crags = (noise(x / 5, peak) - 0.5) * 4 + (noise(x / 17, peak) - 0.5) * size * 0.1;
      return { summit, tallness, height: size * (tallness - (Math.abs(x - summit) / spacing) * 0.75) + crags };
    });
    // Lower peaks stand in front of taller ones.
    peaks.sort((a, b) => a.tallness - b.tallness);
    return (y) => {
      const above = reach > 0 ? foot - y : y - foot;
      const peak = peaks.find(({ height }) => above <= height);
      if (!peak || above <= 0) return above <= 0 ? inks[0]! : 0;
      const { summit, height } = peak;
      const gully = (noise((x - summit) / (5 + (height - above) / 7) + summit, y / 13) - 0.5) * spacing * 0.5;
      const isLit = x + gully * Math.min(1, (height - above) / 10) < summit;
      if (height - above < 1.2 || (isLit && above + gully * 0.3 > size * 0.62)) return shade(inks, isLit ? 3 : 2);
      return dither(inks, Math.min(isLit ? 2 : 1, (above / size) * 6), x, y);
    };
  });
}

/** Rolling ground covered in firs. Its colours are shadow and light. */
export function forest(rate: number, ground: number, treeWidth: number, colours: readonly Colour[]): Layer {
  const inks = ramp(colours);
  const level = (x: number): number => ground - noise(x / 70, ground) * 22;
  return scrolling(rate, ground - 22 - treeWidth * 3, FIELD_BOTTOM, (x) => {
    const trees = [-1, 0, 1].map((near) => {
      const tree = Math.floor(x / treeWidth) + near;
      const trunk = Math.floor((tree + hash(tree, ground)) * treeWidth);
      return { trunk, tip: Math.floor(level(trunk) - treeWidth * (1 + 1.8 * hash(tree, 9))) };
    });
    const soil = level(x);
    return (y) => {
      for (const { trunk, tip } of trees) {
        const halfWidth = (y - tip) * 0.24 + ((y - tip) % 4) * 0.45;
        if (y < tip || y > soil + 3 || Math.abs(x - trunk) > halfWidth) continue;
        return inks[x < trunk && (y - tip) % 4 > 1 ? 1 : 0]!;
      }
      return y > soil ? inks[0]! : 0;
    };
  });
}

/** Banks of cloud between two heights, lit from below. `cover` runs from 0 to 1. */
export function clouds(rate: number, top: number, bottom: number, cover: number, colours: readonly Colour[]): Layer {
  const inks = ramp(colours);
  const density = (x: number, y: number): number => {
    const fromMiddle = (2 * (y - top)) / (bottom - top) - 1;
    const billow = noise(x / 70, y / 11 + top) * 0.7 + noise(x / 16, y / 5) * 0.3;
    return billow + cover - 1 - fromMiddle * fromMiddle * cover;
  };
  return scrolling(rate, top, bottom, (x) => (y) => {
    const here = density(x, y);
    return here < 0 ? 0 : dither(inks, 1.1 + (here - density(x - 1, y + 3)) * 9 - here * 2, x, y);
  });
}

/** Towers with lit windows. Its colours are wall, lit edge, dim window and bright window. */
export function skyline(rate: number, lowest: number, reach: number, plot: number, colours: readonly Colour[]): Layer {
  const inks = ramp(colours);
  const mast = 14;
  return scrolling(rate, lowest - reach - mast, FIELD_BOTTOM, (x) => {
    const tower = Math.floor(x / plot);
    const across = wrap(x, plot);
    const width = Math.floor(plot * (0.7 + 0.3 * hash(tower, 2)));
    const fromEdge = Math.min(across, width - 1 - across);
    const setBack = hash(tower, 3) < 0.5 && fromEdge < width / 5 ? 9 : 0;
    const roof = fromEdge < 0 ? lowest + 6 : Math.floor(lowest - hash(tower, plot) * reach) + setBack;
    const hasMast = across === width >> 1 && hash(tower, 4) < 0.4;
    return (y) => {
      if (y < roof) return hasMast && y >= roof - mast ? inks[y === roof - mast ? 3 : 1]! : 0;
      if (y === roof || across === 0) return inks[1]!;
      const isWindow = fromEdge > 1 && across % 3 === 0 && y % 4 === 0 && y > roof + 2;
      const lamp = isWindow ? hash(x, y) + hash(tower, y) * 0.5 : 0;
      return inks[lamp > 1.15 ? 3 : lamp > 0.7 ? 2 : 0]!;
    };
  });
}

/** Braced steel columns with pipes running between them. Its colours run from dark to light. */
export function girders(rate: number, bay: number, width: number, colours: readonly Colour[]): Layer {
  const inks = ramp(colours);
  return scrolling(rate, FIELD_TOP, FIELD_BOTTOM, (x) => {
    const across = wrap(x, bay);
    const pipes = [0, 1, 2].map((pipe) => Math.floor(24 + pipe * 64 + hash(Math.floor(x / bay), pipe + bay) * 50));
    return (y) => {
      if (across < width) {
        if (across < 3 || across >= width - 3) return inks[across === 0 || across === width - 3 ? 2 : 1]!;
        const brace = Math.abs((y % (2 * width)) - width) - across;
        return brace === 0 ? inks[2]! : Math.abs(brace) < 2 ? inks[0]! : 0;
      }
      const isJoint = across % 24 < 3;
      const pipe = pipes.find((level) => Math.abs(y - level) <= (isJoint ? 4 : 3));
      return pipe === undefined ? 0 : shade(inks, 2.2 - Math.abs(y - pipe + 1.5) * 0.5 + (isJoint ? 0.5 : 0));
    };
  });
}
