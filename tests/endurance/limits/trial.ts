import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { grouped, type Log, type Trial } from '../trial.ts';
import { COMMAND_LIMITS } from './commands.ts';
import { IMPORT_LIMITS } from './imports.ts';
import type { Limit } from './limit.ts';
import { TEXT_LIMITS } from './texts.ts';

export const LIMITS: readonly Limit[] = [...TEXT_LIMITS, ...IMPORT_LIMITS, ...COMMAND_LIMITS];

const MAX_MEGABYTES = 1000;
/** Of processor time. The clock allows more, for a busy machine. */
const MAX_SECONDS = { within: 15, over: 5, byTheClock: 90 };
const NODE_FLAGS = [`--max-old-space-size=${MAX_MEGABYTES}`, '--import', resolve('tests/endurance/limits/usage.mjs')];
const COMMAND = resolve('dist/lib/src/cli/main.js');

function attempt(limit: Limit, amount: number) {
  const cwd = mkdtempSync(join(tmpdir(), 'tamaya-limit-'));
  try {
    const files = Object.entries(limit.files?.(amount) ?? {});
    for (const [name, contents] of files) writeFileSync(join(cwd, name), contents);
    const words = [...NODE_FLAGS, COMMAND, ...(limit.words?.(amount) ?? ['check', files[0]![0]])];
    const { status, output } = spawnSync(process.execPath, words, {
      cwd,
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
      timeout: MAX_SECONDS.byTheClock * 1000,
    });
    const usage: NodeJS.ResourceUsage | undefined = output[3] ? JSON.parse(output[3]) : undefined;
    return {
      status,
      message: output[2]!.trim(),
      wrote: readdirSync(cwd).length > files.length,
      seconds: usage ? (usage.userCPUTime + usage.systemCPUTime) / 1e6 : Infinity,
      megabytes: usage ? Math.round(usage.maxRSS / 1000) : Infinity,
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Runs the built command at a limit, one past it and far past it. */
export function tryLimit(limit: Limit, log: Log): void {
  const { name, most, far = most * 10, slack = 0, refusal } = limit;
  const costs = [Math.floor(most * (1 - slack)), Math.floor(most * (1 + slack)) + 1, far].map((amount) => {
    const work = `${name}, at ${grouped(amount)}`;
    log.begin(work);
    const { status, message, wrote, seconds, megabytes } = attempt(limit, amount);
    const cost = `${seconds.toFixed(1)} s and ${megabytes} MB`;
    const said = message.slice(0, 200);
    if (megabytes > MAX_MEGABYTES || seconds > MAX_SECONDS[amount > most ? 'over' : 'within']) {
      log.fault(`${work}: took ${cost}`);
    } else if (amount <= most) {
      if (status !== 0) log.fault(`${work}: refused with "${said}"`);
    } else if (status === 0) log.fault(`${work}: accepted`);
    else if (!message.includes(refusal) || message.includes('\n')) log.fault(`${work}: refused with "${said}"`);
    else if (wrote) log.fault(`${work}: left a file behind`);
    return cost;
  });
  log.say(`${name}: ${grouped(most)} in ${costs[0]}; ${grouped(far)} refused in ${costs[2]}`);
}

export default (async ({ only }, log) => {
  for (const limit of LIMITS) if (limit.name.includes(only)) tryLimit(limit, log);
}) satisfies Trial;
