import { createServer } from 'node:http';
import type { Command } from 'commander';
import sirv from 'sirv';
import { packagePath } from '../package.ts';
import { type ServeFlags, serve, withServeFlags } from '../serve.ts';

function play(flags: ServeFlags): Promise<void> {
  // `dev` looks each file up when it is asked for, since the site may be built again while it is being served.
  const site = sirv(packagePath('dist/site'), { dev: true, etag: true });
  return serve(createServer(site), 'Tamaya', flags);
}

export default function addPlay(program: Command): void {
  withServeFlags(program.command('play'), 5981)
    .description('serve the arcade on this computer (the default command)')
    .action(play);
}
