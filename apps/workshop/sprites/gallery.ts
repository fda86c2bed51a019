import { type Bitmap, readSprites } from 'tamaya';
import items from '../../../games/swarm/content/sprites/items.sprites?raw';
import ships from '../../../games/swarm/content/sprites/ships.sprites?raw';
import ship from './little-ship.sprites?raw';
import { blankGrid, frameLines } from './sheet.ts';

const palette = ship.slice(0, ship.indexOf('\n\n'));
const blank = [palette, '', '[sprite]', ...frameLines([blankGrid(16, 16)]), ''].join('\n');

export const STARTERS = { 'little-ship': ship, 'blank-sheet': blank, ships, items };

export const thumbnail = (text: string): Bitmap => Object.values(readSprites({ name: '', text }))[0]!.frames[0]!;
