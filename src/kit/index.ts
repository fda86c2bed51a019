export { approach } from './approach.ts';
export * from './bullets/index.ts';
export { type Phased, phases } from './phases.ts';
export { removeWhere } from './remove-where.ts';
export { type Box, type Circle, type Shape, touches } from './shapes.ts';
export { sweep } from './sweep.ts';
export { sweepTiles, type TileMap, type TileShape, tileAt } from './tile-map.ts';
