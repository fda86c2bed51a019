import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { forbidInexact, syncTest } from 'tamaya/testing';
import { describe, expect, test } from 'vitest';
import { tutorialPictures } from './pictures.ts';

const inDocs = (path) => new URL(`../${path}`, import.meta.url);
const linesOf = (text) => text.trimEnd().split('\n');

function readSteps(page) {
  const sections = readFileSync(inDocs(page), 'utf8').split(/^## /m);
  return sections
    .filter((section) => /^\d+\./.test(section))
    .map((section, index) => {
      const [, language, listing] = /```(\w+)\n(.*?)```/s.exec(section);
      const [, path] = /\]\((\S+\.ts)\)/.exec(section);
      return { number: index + 1, language, listing, path, source: readFileSync(inDocs(path), 'utf8') };
    });
}

/** What a reader has after making the changes in a listing. */
function follow(listing, before) {
  return listing.split('@@\n').reduce((text, hunk) => {
    const without = (sign) =>
      linesOf(hunk)
        .filter((line) => line[0] !== sign)
        .map((line) => line.slice(1))
        .join('\n');
    return text.replace(without('+'), () => without('-'));
  }, before);
}

describe.each(['tutorial.md', 'tutorial.ja.md'])('%s', (page) => {
  const steps = readSteps(page);

  test.each(steps.slice(0, 9))('following step $number gives $path', ({ number, language, listing, source }) => {
    expect(language === 'diff' ? follow(listing, steps[number - 2].source) : listing).toBe(source);
  });

  test('step 10 completes the bugs lesson', () => {
    const body = (source) => source.slice(source.indexOf("  title: 'Bugs'"), source.lastIndexOf('});'));
    expect(`${body(steps[8].source)}\n${steps[9].listing.replace(/^\+/gm, '')}`).toBe(body(steps[9].source));
  });
});

const pictures = tutorialPictures();

test.each(readSteps('tutorial.md'))('step $number runs, and looks like its picture', async ({ number, path }) => {
  const { default: game } = await import(inDocs(path).href);
  forbidInexact(() => syncTest(game, 'left+fire*60 right+fire*200'));
  const { data } = decode(readFileSync(inDocs(`tutorial/${number}.png`)));
  const isCurrent = Buffer.from(data).equals(Buffer.from(pictures[number - 1].pixels.buffer));
  expect(isCurrent, 'Redraw it with "node scripts/run.mjs scripts/tutorial-pictures.ts".').toBe(true);
});
