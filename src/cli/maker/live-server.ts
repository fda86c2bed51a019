import { createServer, type Server, type ServerResponse } from 'node:http';
import { printable } from '../errors.ts';
import { packagePath } from '../package.ts';
import { bundle } from './bundle.ts';
import { ENGINE } from './engine.ts';
import type { News } from './live-page.ts';
import { gamePage } from './page.ts';
import { type BuiltGame, explainThrown } from './places.ts';
import { watchGame } from './watch-game.ts';

const PAGE_SCRIPT = "import { playLive } from '/live-page.js'; playLive(document.body);";
/** A site elsewhere can point a name of its own at this address, but cannot make the browser send one of these. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

const outputName = (specifier: string): string => specifier.replace('/', '-');

/** The engine, with its development checks, and the page's own script. By URL. */
async function engineScripts(): Promise<Map<string, string>> {
  const entries = Object.fromEntries([...ENGINE].map(([specifier, file]) => [outputName(specifier), file]));
  entries['live-page'] = packagePath('dist/lib/src/cli/maker/live-page.js');
  const chunks = await bundle(entries, { development: true });
  return new Map(chunks.map(({ fileName, code }) => [`/${fileName}`, code]));
}

/** A server for a game that is being edited. It answers from memory: no URL is ever taken as the path of a file. */
export async function liveServer(entry: string): Promise<Server> {
  const listeners = new Set<ServerResponse>();
  let game: BuiltGame | undefined;
  let news = '';

  const onBuild = (result: BuiltGame | string): void => {
    const isFault = typeof result === 'string';
    const latest: News = isFault ? { fault: result } : { url: `/${result.name}`, entry };
    const event = `data: ${JSON.stringify(latest)}\n\n`;
    if (event === news) return;
    if (isFault) console.error(printable(result));
    else if (news) console.log('Updated.');
    if (!isFault) game = result;
    news = event;
    for (const listener of listeners) listener.write(news);
  };
  const engineUrl = (specifier: string): string => `/${outputName(specifier)}.js`;
  const [scripts] = await Promise.all([engineScripts(), watchGame(entry, engineUrl, onBuild)]);

  return createServer(({ url = '', headers }, response) => {
    const [path = '', query] = url.split('?');
    const begin = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { 'Content-Type': `text/${type}; charset=utf-8`, 'Cache-Control': 'no-store' });
    if (!OWN_HOST.test(headers.host ?? '')) begin(403, 'plain').end('Use the address that the command printed.');
    else if (path === '/') begin(200, 'html').end(gamePage(entry, PAGE_SCRIPT));
    else if (scripts.has(path)) begin(200, 'javascript').end(scripts.get(path));
    else if (game && path === `/${game.name}`) {
      begin(200, 'javascript').end(`${game.code}\n//# sourceMappingURL=${game.name}.map`);
    } else if (game && path === `/${game.name}.map`) begin(200, 'plain').end(JSON.stringify(game.map));
    else if (game && path === '/explain') {
      const asked = new URLSearchParams(query);
      begin(200, 'plain').end(explainThrown(game, asked.get('message') ?? '', asked.get('stack') ?? ''));
    } else if (path === '/news') {
      begin(200, 'event-stream').write(news);
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else begin(404, 'plain').end('Not found.');
  });
}
