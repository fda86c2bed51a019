import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';

/** A game that tells the page what it last drew, as `window.shown`. `step` is on line 12. */
export function counter({ id = 'counter', step = 'state.score += speed;', fields = '', imports = '' } = {}) {
  return `import { defineGame } from 'tamaya';
import { speed } from './speed.ts';
${imports}
interface State {
  score: number;
}

export default defineGame({
  id: '${id}',
  screen: { width: 90, height: 120 },
  create: (): State => ({ score: 0 }),
  step(state, { tick, pad, emit, finish }) { ${step} },
  draw({ score }, gfx, { tick, best }) {
    gfx.clear('green');
    globalThis.shown = { score, tick, best };
  },
  ${fields}
});
`;
}

export const speedFile = (speed: number) => `export const speed: number = ${speed};\n`;

export const counterFiles = (options = {}) => ({ 'game.ts': counter(options), 'speed.ts': speedFile(1) });

/** Starts a command that serves, and returns the address that it prints. It is stopped when the test ends. */
export async function startServer(command: string, args: string[], cwd: string) {
  const child = spawn(command, [...args, '--port', '0', '--no-open'], { cwd, detached: true });
  const closed = once(child, 'close');
  const server = { url: '', stderr: '' };
  child.stderr.on('data', (text) => {
    server.stderr += text;
  });
  onTestFinished(async () => {
    // The whole group, since npm does not pass the signal on.
    if (child.exitCode === null) process.kill(-child.pid!);
    await closed;
  });
  for await (const line of createInterface(child.stdout)) {
    server.url = /http:\S+/.exec(line)?.[0] ?? '';
    if (server.url) return server;
  }
  throw new Error(`The server stopped: ${server.stderr}`);
}

export const inPhase = (page: Pick<Page, 'locator'>, phase: string) => page.locator(`[data-phase=${phase}]`).waitFor();

/** Starts a run from the title screen, as a player would. */
export async function begin(page: Pick<Page, 'locator'>) {
  await page.locator('[data-phase=title]').click();
  await page.locator('[data-phase=playing], [data-phase=ended]').waitFor();
}

/** The commands that `tamaya --help` lists. */
export const commandsIn = (help: string) => help.split('Commands:')[1]!.match(/(?<=^ {2})(?!help)\w+/gm)!;
