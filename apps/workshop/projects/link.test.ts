import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KINDS } from '../../arcade/saves/creation.ts';
import { packLink, unpackLink } from './link.ts';

const linkTo = (value) => ['1', deflateSync(JSON.stringify(value)).toString('base64url')];
const CREATION = { kind: 'pattern', name: '花火', text: '<bulletml/>', rank: 0.25 };

test('a link gives back its creation, even with the end of a sentence stuck to it', async () => {
  const creation = fc.record({
    kind: fc.constantFrom(...KINDS),
    name: fc.string(),
    text: fc.string({ unit: 'binary' }),
  });
  await fc.assert(
    fc.asyncProperty(creation, async (made) => {
      const [version, data] = await packLink(made);
      expect(await unpackLink([version, `${data}).`])).toEqual(made);
    }),
    { numRuns: 30 },
  );
});

test('a link that is cut off anywhere is refused', async () => {
  const [version, data] = await packLink(CREATION);
  for (let length = 0; length < data.length; length++) {
    await expect(unpackLink([version, data.slice(0, length)])).rejects.toMatchObject({ problem: 'cutOff' });
  }
});

test('a link carries only a creation, so it cannot name a project to replace', async () => {
  expect(await unpackLink(linkTo({ ...CREATION, id: 'yours', key: 'k', replaces: 'k' }))).toEqual(CREATION);
  await expect(unpackLink(linkTo({ ...CREATION, kind: '../page' }))).rejects.toMatchObject({ problem: 'cutOff' });
});

test('what unpacks past the limit is refused at both ends', async () => {
  const huge = { ...CREATION, text: '.'.repeat(5e6) };
  await expect(packLink(huge)).rejects.toMatchObject({ problem: 'tooBig' });
  await expect(unpackLink(linkTo(huge))).rejects.toMatchObject({ problem: 'tooBig' });
});
