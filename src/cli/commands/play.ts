import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import sirv from 'sirv';
import { wholeNumber } from '../arguments.ts';
import { packagePath } from '../package.ts';

const HOST = '127.0.0.1';
/** Browsers keep saves by port, so the usual one never changes by itself. */
const USUAL_PORT = 5981;

async function play(flags: { port: number; open: boolean }): Promise<void> {
  const site = sirv(packagePath('dist/site'), {
    etag: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
  const server = createServer(site).listen(flags.port, HOST);
  await once(server, 'listening').catch(({ code, message }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${message})`;
    throw new Error(`Port ${flags.port} ${cause}. Choose another with --port.`);
  });
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(`Tamaya is at ${url} (Ctrl+C stops it)`);
  if (!flags.open) return;
  const { default: open } = await import('open');
  await open(url).catch(() => console.log('Open that address in your browser.'));
}

export default function addPlay(program: Command): void {
  program
    .command('play')
    .description('serve the arcade on this computer (the default command)')
    .option('--port <n>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 65535), USUAL_PORT)
    .option('--no-open', 'do not open a browser')
    .action(play);
}
