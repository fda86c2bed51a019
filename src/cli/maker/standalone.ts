import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { CATALOGUE } from '../../../games/catalogue.ts';
import type { Game } from '../../game/game.ts';
import { picture } from '../../game/picture.ts';
import { Session } from '../../sim/session.ts';
import { bundle } from './bundle.ts';
import { ENGINE } from './engine.ts';
import { loadMakersGame } from './load.ts';
import { gamePage } from './page.ts';

/** The ids in the tutorial and the maker's guide. */
const EXAMPLE_IDS = ['bugs-tutorial', 'meteors'];

/** Whether a game still has the id of one that comes with Tamaya, as many other makers' games will. */
export const hasBorrowedId = ({ id }: Game): boolean => CATALOGUE.has(id) || EXAMPLE_IDS.includes(id);

/** Games on one site share its storage, and a game that was copied by hand keeps the id of its original. */
function savesName(game: Game, code: string): string {
  const mark = hasBorrowedId(game) ? createHash('sha256').update(code).digest('hex').slice(0, 12) : game.title;
  return `${game.id} ${mark ?? ''}`;
}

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
    mount(game, document.body, { saveAs: document.body.dataset.saveAs });`;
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
  return { game, html: gamePage(game.title ?? game.id, chunk!.code, savesName(game, chunk!.code)) };
}
