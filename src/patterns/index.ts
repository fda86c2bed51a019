export { Barrage } from './barrage.ts';
export * from './builder.ts';
export { compilePattern, compilePatterns, type PatternSource, type Patterns } from './compile.ts';
export type { Emitter, EmitterSettings } from './emitter.ts';
export type { Pattern } from './instructions.ts';
export { type PreviewSource, patternPreview } from './preview.ts';
export type { Scene } from './runner.ts';
