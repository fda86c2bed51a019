export { readAseprite } from './aseprite.ts';
export type { Files } from './files.ts';
export { readPng, type SheetLayout } from './sheet.ts';
export { collisionMap } from './tiled/collision.ts';
export { drawTiled } from './tiled/draw.ts';
export type { TiledLayer, TiledMap, TiledObject, TiledTile, TiledValue } from './tiled/model.ts';
export { readTiled } from './tiled/read.ts';
