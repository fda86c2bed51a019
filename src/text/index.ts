export { FileError, type Place, type TextFile } from './file-error.ts';
export { checkVersion, type Field, readChoice, readFields, readSections, type Section, type Span } from './sections.ts';
