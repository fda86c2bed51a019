export * from './game/index.ts';
export * from './gfx/index.ts';
export * from './kit/index.ts';
export * from './sim/index.ts';
export * from './sound/index.ts';
export { FileError, type TextFile } from './text/file-error.ts';
