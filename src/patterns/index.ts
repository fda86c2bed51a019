export { compilePattern, compilePatterns, type PatternSource, type Patterns } from './compiler/compile.ts';
export type { Pattern } from './compiler/program.ts';
export { Barrage } from './runner/barrage.ts';
export type { Emitter, EmitterSettings } from './runner/emitter.ts';
export type { Scene } from './runner/runner.ts';
export * from './source/builder.ts';
