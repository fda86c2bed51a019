import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import type { Game } from '../../game/game.ts';
import { picture } from '../../game/picture.ts';
import { Session } from '../../sim/session.ts';
import { bundle } from './bundle.ts';
import { ENGINE } from './engine.ts';
import { loadMakersGame } from './load.ts';
import { gamePage } from './page.ts';

/** A page that holds a game, the parts of the engine that it uses, and every file that it imports. */
export async function standalonePage(entry: string): Promise<{ game: Game; html: string }> {
  const game = await loadMakersGame(entry);
  // A game that cannot even start should fail here, and not in front of its players.
  const session = new Session(game);
  session.advance();
  picture(game, session);

  const source = realpathSync(entry);
  const main = join(dirname(source), 'tamaya-page.js');
  const script = `import { mount } from 'tamaya/browser';
    import game from ${JSON.stringify(source)};
    mount(game, document.body);`;
  const page: Plugin = {
    name: 'page-with-engine',
    enforce: 'pre',
    resolveId(specifier) {
      if (specifier === main) return main;
      if (ENGINE.has(specifier)) return this.resolve(ENGINE.get(specifier)!);
    },
    load: (id) => (id === main ? script : undefined),
  };
  const [chunk] = await bundle({ main }, { development: false, plugins: [page] });
  return { game, html: gamePage(game.title ?? game.id, chunk!.code) };
}
