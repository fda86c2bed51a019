import type { Colour, Gfx, TextStyle, View } from 'tamaya';
import type { Content } from '../rules/state.ts';
import { SCREEN } from '../stage/stage.ts';

export type SwarmView = View<Content>;

export const INK = '#0b0812';
export const GOLD = '#ffd75e';
export const CREAM = '#fff6dc';
export const GREY = '#b9b4c4';
export const MINT = '#9dffc4';
export const ALARM = '#ff4d5e';
/** The turn, in degrees, that spreads any number of things most evenly about a point. */
export const GOLDEN_ANGLE = 137;
export const MIDDLE = SCREEN.width / 2;

/** Text with a dark edge, so that it reads over any scenery. It is centred unless `style` says otherwise. */
export function label(gfx: Gfx, words: string | number, x: number, y: number, colour: Colour, style?: TextStyle): void {
  gfx.text(words, { x, y }, { align: 'centre', colour, shadow: INK, ...style });
}

/** A dark band across the screen with a bright rule above and below. `open` is from 0 (shut) to 1. */
export function band(gfx: Gfx, middle: number, height: number, open: number, rule: Colour = GOLD): void {
  const half = Math.round((height / 2) * open);
  if (half <= 0) return;
  gfx.rect(0, middle - half, SCREEN.width, half * 2, INK, 0.72);
  for (const y of [middle - half - 1, middle + half]) gfx.rect(0, y, SCREEN.width, 1, rule);
}

/** Rises from 0 to 1 over the first `ease` ticks of `length`, and falls again over the last. */
export function envelope(age: number, length: number, ease: number): number {
  return Math.max(Math.min(age / ease, (length - age) / ease, 1), 0);
}

/** From 0 to 1, quickly at first. */
export function easeOut(part: number): number {
  const left = 1 - Math.min(part, 1);
  return 1 - left * left * left;
}
