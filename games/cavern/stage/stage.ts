import type { TileShape } from 'tamaya';

/** Pixels along each side of a cell. */
export const TILE = 8;
/** The height of the playfield, in cells. */
export const ROWS = 26;
/** The size of the picture, in pixels. */
export const SCREEN = { width: 320, height: 240 } as const;
/** Where the playfield begins and ends on the screen, between the two status strips. */
export const FIELD_TOP = 16;
export const FIELD_BOTTOM = FIELD_TOP + ROWS * TILE;

/** What attacks in a section. */
export const THREATS = ['none', 'rockets', 'ufos', 'fireballs'] as const;
export type Threat = (typeof THREATS)[number];

/** The looks that a section can have. Sections that name none take them in turn. */
export const PALETTES = ['hills', 'cave', 'storm', 'city', 'maze', 'base'] as const;
export type PaletteName = (typeof PALETTES)[number];

/** The terrain cells. A cell's position in this list is its tile number. */
export const TERRAIN = [
  { cell: '.', shape: 'empty' },
  { cell: '#', shape: 'solid' },
  { cell: '=', shape: 'solid' },
  { cell: '%', shape: 'solid' },
  { cell: '/', shape: 'bottomRight' },
  { cell: '\\', shape: 'bottomLeft' },
  { cell: '7', shape: 'topRight' },
  { cell: 'P', shape: 'topLeft' },
] as const satisfies readonly { cell: string; shape: TileShape }[];

/** The cells that mark the bottom left of a 16×16 object. */
export const OBJECTS = { M: 'rocket', F: 'tank', '?': 'mystery', B: 'base' } as const;
export type ObjectKind = (typeof OBJECTS)[keyof typeof OBJECTS];

export const EMPTY = '.';
/** Marks the ship's bottom row at a checkpoint. */
export const START = 'S';

/** One stretch of a stage, from one checkpoint to the next. */
export interface StageSection {
  title: string;
  threat: Threat;
  palette?: PaletteName;
  /** Words to show on a wall. */
  sign?: string;
  /** `ROWS` strings of one length, from the top down, with an upper-case ASCII character for each cell. */
  rows: string[];
}

/** What a `.cavern` file says. It may be unfinished: `findFault` tells whether it can be played. */
export interface Stage {
  name?: string;
  author?: string;
  sections: StageSection[];
}
