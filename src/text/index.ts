export type { Place } from './file-error.ts';
export { checkLimits, type Limit } from './limits.ts';
export { checkVersion, type Field, readChoice, readFields, readSections, type Section, type Span } from './sections.ts';
export { type Row, readCount, readEntry, readNumber, readRow, readSeconds } from './words.ts';
