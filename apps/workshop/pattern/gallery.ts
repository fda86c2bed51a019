import type { Bitmap } from 'tamaya';
import { patternPreview } from '../../../src/patterns/preview.ts';
import { stillOf } from '../reel/still.ts';
import first from './first-pattern.xml?raw';

const PICTURED_TICK = 170;

const examples = import.meta.glob<string>('../../../examples/patterns/*.xml', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export const STARTERS: Readonly<Record<string, string>> = {
  'first-pattern': first,
  ...Object.fromEntries(Object.entries(examples).map(([path, text]) => [/(\w+)\.xml$/.exec(path)![1], text])),
};

export const thumbnail = (text: string): Bitmap => stillOf(patternPreview, { pattern: text }, PICTURED_TICK);
