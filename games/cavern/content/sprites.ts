import { readSprites } from 'tamaya';
import text from './cavern.sprites?raw';

/** The drawn art, by name. Terrain, backdrops and fire are painted by the code in `view`. */
export const SPRITES = readSprites({ name: 'cavern.sprites', text });
