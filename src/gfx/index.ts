export type { Bitmap } from './bitmap.ts';
export { drawBullets } from './bullets/draw-bullets.ts';
export { type Colour, toPixel } from './colour.ts';
export { type BurstStyle, burst, type Effect } from './effects.ts';
export { Gfx, type SpriteStyle, type TextStyle } from './gfx.ts';
export { drawHealthBar } from './health-bar.ts';
export { animation, type ColourTable, type Sprite, sprite } from './sprite.ts';
export { readSprites } from './sprite-sheet.ts';
export { drawTiles } from './tiles.ts';
