import type { Colour } from 'tamaya';
import type { PaletteName } from '../stage/stage.ts';

/** The colours of one section's ground. Every list runs from dark to light. */
export interface Palette {
  rock: readonly Colour[];
  /** What covers rock that faces the sky. */
  crust: readonly Colour[];
  brick: readonly Colour[];
  panel: readonly Colour[];
  /** Windows, lamps, lava and crystals. */
  glow: readonly Colour[];
  /** What shines in the rock, if anything. */
  ore?: 'crystals' | 'lava';
  /** The plain sky of an editor or a picture of the whole stage. */
  air: Colour;
  /** Stands for the section on the progress bar. */
  badge: Colour;
}

const STEEL = ['#0c1020', '#182238', '#273752', '#3c5474', '#5d7c9c', '#93b2c8', '#dcf0f8'];
const RED_BRICK = ['#1c0f22', '#38192f', '#5c2838', '#853e44', '#b0614f', '#dc9468', '#ffd9a0'];
const ASH = ['#3a2430', '#6a4444', '#a8705c', '#e8a878', '#ffe0b0'];
const MOSS = ['#14303c', '#1c5450', '#2c8464', '#58b878', '#b0eca0'];
const LAMPS = ['#7a3a28', '#e08a30', '#ffd060', '#fff6c0'];

export const PALETTE_COLOURS: Readonly<Record<PaletteName, Palette>> = {
  hills: {
    rock: ['#1d1226', '#33192c', '#522a32', '#784238', '#a26440', '#cc9254', '#f2c880'],
    crust: ['#123a34', '#1f7040', '#46ac40', '#92dc4c', '#e4fa88'],
    brick: RED_BRICK,
    panel: STEEL,
    glow: LAMPS,
    air: '#3c3488',
    badge: '#7cd648',
  },
  cave: {
    rock: ['#120c28', '#211546', '#352268', '#4e368c', '#7054b0', '#9c80d4', '#d4c0f4'],
    crust: ['#16305c', '#186888', '#24a8b0', '#60e4d0', '#d0fff0'],
    brick: RED_BRICK,
    panel: STEEL,
    glow: ['#5a2080', '#b040c0', '#f880e0', '#ffe0fa'],
    ore: 'crystals',
    air: '#0a1c3a',
    badge: '#a884f0',
  },
  storm: {
    rock: ['#0e0a14', '#1b1420', '#2c2230', '#443642', '#665058', '#947470', '#d0a890'],
    crust: ASH,
    brick: RED_BRICK,
    panel: STEEL,
    glow: ['#5c1420', '#b82818', '#fa7018', '#ffd048'],
    ore: 'lava',
    air: '#621a2c',
    badge: '#ff7a2c',
  },
  city: {
    rock: ['#0e0e20', '#1a1a34', '#2a2c4c', '#404468', '#5e6488', '#8a90b0', '#c4cae0'],
    crust: MOSS,
    brick: RED_BRICK,
    panel: STEEL,
    glow: LAMPS,
    air: '#101c4c',
    badge: '#ffd060',
  },
  maze: {
    rock: ['#08141c', '#10242c', '#1c3a40', '#2c5658', '#487c78', '#78a89c', '#c0e0d0'],
    crust: MOSS,
    brick: STEEL,
    panel: ['#0a1822', '#132c38', '#1e4650', '#2e666a', '#4a908a', '#84c4b0', '#dcfae4'],
    glow: ['#14603c', '#2cb858', '#88f878', '#e8ffd0'],
    air: '#060a14',
    badge: '#4ce0c4',
  },
  base: {
    rock: ['#140a18', '#261226', '#401c34', '#602c44', '#884858', '#b87478', '#ecb8a8'],
    crust: ASH,
    brick: ['#120e24', '#221a3e', '#362c5c', '#50447c', '#7466a0', '#a898c8', '#e8dcf4'],
    panel: ['#141020', '#282236', '#423a52', '#625a72', '#8c8498', '#c0b8c4', '#fff4ec'],
    glow: ['#701830', '#d82848', '#ff7070', '#ffd8c8'],
    air: '#260a28',
    badge: '#ff4c68',
  },
};
