import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root } from '../../config/shared.mjs';
import { build } from '../../scripts/products.mjs';
import { COMMAND, folderWith, tamaya } from '../support/cli.ts';

const METEORS = readFileSync(`${root}tests/host/fixtures/meteors.ts`, 'utf8');

describe('run', () => {
  test('prints the summary of a built-in game', () => {
    expect(tamaya(['run', 'inertia', '--inputs', 'right*5 idle*9', '--json'])).toMatchObject({
      status: 0,
      json: [{ tick: 14, outcome: 'playing', score: 0, lives: 1, player: { x: 150, y: 100 } }],
    });
  });

  test("plays a maker's file, and stops early when the game ends", () => {
    const cwd = folderWith({ 'my game.ts': METEORS });
    const [summary] = tamaya(['run', 'my game.ts', '--inputs', 'right*5 idle*5000', '--json'], { cwd }).json;
    expect(summary).toMatchObject({ outcome: 'lost', lives: 0, player: { x: 90, y: 180 } });
    expect(summary.tick).toBeLessThan(1800);
  });

  test('plays the stage file that it is given', () => {
    const cwd = folderWith({ 'short.cavern': '[Only]\nS..........................................B.\n###' });
    const [summary] = tamaya(['run', 'cavern', '--stage', 'short.cavern', '--inputs', 'idle*999', '--json'], {
      cwd,
    }).json;
    expect(summary.lives).toBeLessThan(3);
    expect(summary.section).toBe(1);
  });

  test.each([
    [['run', 'cavren', '--inputs', 'idle'], /^Unknown game "cavren".*cavern/],
    [['run', 'ship', '--inputs', 'rihgt*3'], /^Unknown input "rihgt".*right/],
    [['run', 'ship', '--inputs', 'idle', '--seed', 'x'], /whole number/],
    [['run', 'cavern', '--inputs', 'idle', '--stage', '9'], /^Unknown stage "9"/],
    [['run', 'ship'], /--inputs/],
    [['rnu'], /unknown command/],
  ])('%j is wrong usage', (args, message) => {
    const { status, stdout, stderr } = tamaya(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});

test('check says what each file holds, and goes on past a bad one', () => {
  const cwd = folderWith({ 'bad.sprites': 'r: red\n[a]\nrr\nr', 'GOOD.SPRITES': 'r: red\n[a]\nrr', 'notes.doc': '' });
  const { status, json, stderr } = tamaya(
    ['check', 'bad.sprites', 'gone.sprites', 'notes.doc', 'GOOD.SPRITES', '--json'],
    { cwd },
  );
  expect(status).toBe(1);
  expect(json.map(({ ok }) => ok)).toEqual([false, false, false, true]);
  expect(json[3].sprites).toEqual([{ name: 'a', width: 2, height: 1, frames: 1 }]);
  expect(stderr).toMatch(/^bad\.sprites:4:2: .*\ngone\.sprites: .*no such file.*\nnotes\.doc: .*\.sprites.*\n$/);
});

test('play serves the site and nothing outside it, and a port in use is one line', async () => {
  await build(['site']);
  const server = spawn(process.execPath, [COMMAND, '--port', '0', '--no-open']);
  onTestFinished(() => server.kill());
  const { hostname, port } = new URL(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
  const statusOf = async (path) =>
    (await once(request({ hostname, port, path }).end(), 'response'))[0].resume().statusCode;
  expect(hostname).toBe('127.0.0.1');
  expect(await statusOf('/')).toBe(200);
  for (const path of ['/../../package.json', '/%2e%2e/lib/src/index.js', '/..%2f..%2fpackage.json', '/%', '/%00']) {
    expect(await statusOf(path)).toBe(404);
  }
  expect(tamaya(['play', '--port', port, '--no-open'])).toMatchObject({
    status: 1,
    stderr: `Port ${port} is already in use. Choose another with --port.\n`,
  });
});
