import { expect, test } from 'vitest';
import { formatOf } from './format.ts';

test.each([
  ['ring.xml', '<bulletml/>', '.bulletml'],
  ['ring.XML.txt', '<bulletml/>', '.bulletml'],
  ['level.xml.txt', '<map version="1.10"/>', '.tmx'],
  ['bee.v2.json.txt', '{ "frames": [] }', '.aseprite'],
  ['notes.txt', '', undefined],
])('%s is known by its ending and what it holds', (name, text, extension) => {
  const format = formatOf({ name, text, bytes: Buffer.from(text) });
  expect(format?.extensions).toEqual(extension && expect.arrayContaining([extension]));
});
