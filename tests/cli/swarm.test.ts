import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import garden from '../../games/swarm/stage/fixtures/garden.swarm?raw';
import { folderWith, tamaya } from '../support/cli.ts';

test("the doc page's stage is checked, pictured and cleared, and its replay verifies without the file", () => {
  expect(readFileSync('docs/swarm.md', 'utf8')).toContain(garden);
  const cwd = folderWith({ 'garden.swarm': garden });
  expect(tamaya(['check', 'garden.swarm', '--json'], { cwd }).json).toMatchObject([
    { ok: true, name: 'Back Garden', enemies: 18, attacks: ['Pinwheel', 'Second Wind'] },
  ]);
  expect(tamaya(['render', 'garden.swarm', '--tick', '200', '--scale', '1', '--out', 'a.png'], { cwd }).status).toBe(0);
  expect(decode(readFileSync(join(cwd, 'a.png')))).toMatchObject({ width: 240, height: 320 });

  const replay = join(folderWith(), 'a.replay');
  const solved = tamaya(['solve', 'swarm', '--stage', 'garden.swarm', '--record', replay, '--json'], { cwd });
  expect(solved.json).toMatchObject([{ solved: true, deaths: 0, outcome: 'won' }]);
  expect(tamaya(['verify', replay, '--json']).json).toMatchObject([{ ok: true, score: solved.json[0].score }]);
});

test.each([[['check']], [['run', 'swarm', '--inputs', 'idle', '--stage']]])(
  '%j names the line of a fault',
  (command) => {
    const cwd = folderWith({ 'bad.swarm': garden.replace('butterfly', 'buterfly') });
    const { status, stderr } = tamaya([...command, 'bad.swarm'], { cwd });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^bad.swarm:10:7: Unknown enemy "buterfly".*butterfly.*\n$/);
  },
);
