export type { Attempt, AutopilotHints } from './autopilot-hints.ts';
export { defineGame, type Game, type GameGfx, type View } from './game.ts';
export type { PaintOptions } from './painter.ts';
export { picture, rasterise } from './picture.ts';
