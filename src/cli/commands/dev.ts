import type { Command } from 'commander';
import { GAME_ARGUMENT, gameEntry } from '../maker/entry.ts';
import { type ServeFlags, serve, withServeFlags } from '../serve.ts';

async function dev(nameOrPath: string, flags: ServeFlags): Promise<void> {
  const entry = gameEntry(nameOrPath);
  const { liveServer } = await import('../maker/live-server.ts');
  await serve(await liveServer(entry), 'Your game', flags);
}

export default function addDev(program: Command): void {
  withServeFlags(program.command('dev'), 5982)
    .description('play a game while you edit it: each save carries on from the same tick')
    .argument(...GAME_ARGUMENT)
    .action(dev);
}
