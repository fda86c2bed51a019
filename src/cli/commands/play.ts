import { createServer } from 'node:http';
import type { Command } from 'commander';
import sirv from 'sirv';
import { packagePath } from '../package.ts';
import { type ServeFlags, serve, withServeFlags } from '../serve.ts';

function play(flags: ServeFlags): Promise<void> {
  const site = sirv(packagePath('dist/site'), {
    etag: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
  return serve(createServer(site), 'Tamaya', flags);
}

export default function addPlay(program: Command): void {
  withServeFlags(program.command('play'), 5981)
    .description('serve the arcade on this computer (the default command)')
    .action(play);
}
