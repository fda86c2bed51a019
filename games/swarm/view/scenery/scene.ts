import type { Bitmap, Sprite } from 'tamaya';
import { ARENA_START, SCREEN } from '../../stage/stage.ts';

// A place in a layer is (x, along): x as on the screen, and `along` up from the bottom of the stage's first screen.

export const { width: SCREEN_WIDTH, height: SCREEN_HEIGHT } = SCREEN;
/** The pixels between two characters of a map. */
export const CELL = 16;
export const ARENA_LENGTH = 640;
/** The arena's own rows and props begin this much earlier, so that nothing from the journey reaches into the loop. */
const LEAD_IN = 128;

/** What a character of a map stands for. */
export interface Terrain {
  /** Repeats over the ground. With none, the layer below shows. */
  tile?: Bitmap;
  /** In pixels. Higher ground shows a bank and casts a shadow. */
  height: number;
}

/** The ways that a prop can move. */
export const MOTIONS = ['animate', 'sway', 'swim', 'drift', 'glow'] as const;

/** A sprite with its centre at a place. */
export interface Prop {
  sprite: Sprite;
  x: number;
  along: number;
  /** How many pixels below the prop its shadow falls. */
  lift: number;
  /** From 0 to 1. Picks the frame of a still prop, and puts moving ones out of step. */
  variant: number;
  flipX: boolean;
  /** With none, the prop is painted into the ground, as every shadow is. */
  motion?: (typeof MOTIONS)[number];
}

/** One plane of a background. */
export interface Layer {
  /** Pixels moved for each pixel scrolled. Layers faster than 1 hang over the ground enemies. */
  speed: number;
  /** How much patches of shade darken the ground, from 0 to 1. */
  dapple: number;
  terrains: Terrain[];
  /** Indices into `terrains`, from the bottom row up. Empty if the layer has only props. */
  map: number[][];
  /** From back to front. */
  props: Prop[];
}

/** Where a layer's repeating part starts and how long it is, in the layer's own pixels. */
export function loopOf({ speed }: Pick<Layer, 'speed'>): { start: number; length: number } {
  return { start: ARENA_START * speed - LEAD_IN, length: ARENA_LENGTH * speed };
}

/** `along`, moved back by whole loops until it is in the first loop that is clear of the journey. */
export function rewound(layer: Layer, along: number): number {
  const { start, length } = loopOf(layer);
  return along - Math.max(0, Math.floor((along - start - LEAD_IN) / length)) * length;
}

/** The terrain index of a map cell. The sides and the bottom carry on outwards, and the top loops. */
export function cellAt(layer: Layer, column: number, row: number): number {
  const { map, speed } = layer;
  const loopRows = (ARENA_LENGTH * speed) / CELL;
  const cells = map[row < map.length ? Math.max(row, 0) : map.length - loopRows + ((row - map.length) % loopRows)]!;
  return cells[Math.max(0, Math.min(column, cells.length - 1))]!;
}
