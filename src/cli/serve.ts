import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { wholeNumber } from './arguments.ts';

const HOST = '127.0.0.1';

/** The options of the commands that run a server. */
export interface ServeFlags {
  port: number;
  open: boolean;
}

/** Browsers keep saves by port, so `usualPort` never changes by itself. */
export function withServeFlags(command: Command, usualPort: number): Command {
  return command
    .option('--port <n>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 65535), usualPort)
    .option('--no-open', 'do not open a browser');
}

/** Listens on this computer only, says where `what` is, and opens it. */
export async function serve(server: Server, what: string, flags: ServeFlags): Promise<void> {
  await once(server.listen(flags.port, HOST), 'listening').catch(({ code, message }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${message})`;
    throw new Error(`Port ${flags.port} ${cause}. Choose another with --port.`);
  });
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(`${what} is at ${url} (Ctrl+C stops it)`);
  if (!flags.open) return;
  const { default: open } = await import('open');
  await open(url).catch(() => console.log('Open that address in your browser.'));
}
