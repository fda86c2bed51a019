import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import puppeteer from 'puppeteer-core';
import { decodeReplay, readReplayHeader, verifyReplay } from 'tamaya/replay';
import { forbidInexact } from 'tamaya/testing';
import { build } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { fromSource, root } from '../../config/shared.mjs';
import { CATALOGUE } from '../../games/catalogue.ts';
import { onPath } from '../../scripts/find-browser.mjs';
import { newPage } from '../support/browser.ts';
import { folderWith } from '../support/cli.ts';

const replaysIn = (folder, wanted) =>
  readdirSync(root + folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(wanted))
    .map((name) => ({ path: `${folder}/${name}`, bytes: readFileSync(join(root, folder, name)) }));

const GOLDENS = [...replaysIn('tests/replays', '.replay'), ...replaysIn('games', 'demo.replay')];

test('every built-in game has a golden replay', () => {
  expect(new Set(GOLDENS.map(({ bytes }) => readReplayHeader(bytes).game))).toEqual(new Set(CATALOGUE.keys()));
});

test.each(GOLDENS)('$path verifies while Math.sin and its kin throw', async ({ path, bytes }) => {
  const game = await CATALOGUE.get(readReplayHeader(bytes).game)();
  const { reason } = forbidInexact(() => verifyReplay(game, decodeReplay(bytes, game, path)));
  expect(reason, 'If the rules were meant to change, run "npm run replays"').toBeUndefined();
});

describe('the goldens end in the same state as in Node', () => {
  const [firefox, jsc] = [onPath('firefox-esr', 'firefox'), onPath('jsc')];
  let script = '';
  let inNode = [];

  beforeAll(async () => {
    const lib = { entry: `${root}tests/replays/fixtures/judge.ts`, name: 'bundle', formats: ['iife'] };
    const config = { ...fromSource, root, configFile: false, logLevel: 'error', build: { lib, write: false } };
    const [{ output }] = await build(config);
    const files = JSON.stringify(GOLDENS.map(({ bytes }) => [...bytes]));
    script = `(() => { ${output[0].code}; return bundle.judge(${files}); })()`;
    inNode = JSON.parse(await runInThisContext(script));
    expect(inNode.map(({ verdict }) => verdict.ok)).toEqual(GOLDENS.map(() => true));
  });

  test('in Chromium', async () => {
    const { page } = await newPage();
    expect(JSON.parse(await page.evaluate(script))).toEqual(inNode);
  });

  test.skipIf(!firefox)('in Firefox', async () => {
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath: firefox, timeout: 100_000 });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    expect(JSON.parse(await page.evaluate(script))).toEqual(inNode);
  });

  test.skipIf(!jsc)('in JavaScriptCore', () => {
    const folder = folderWith({ 'judge.js': `${script}.then(print, print)` });
    expect(JSON.parse(execFileSync(jsc, [join(folder, 'judge.js')], { encoding: 'utf8', maxBuffer: 1e8 }))).toEqual(
      inNode,
    );
  });
});
