// The one part of the command that runs in the browser: the script of the page that `tamaya dev` serves.
import { mount, type Play, showError } from '../../browser/index.ts';
import { gameIn } from './game-in.ts';

/** What the server says when a page connects, and after each save. */
export type News = { url: string; entry: string } | { fault: string };

const HEADING = 'Mend this and save, and the game will carry on';

/** As `play.covered`, it keeps the keys from the old version of a game while a fault is on show. */
const stayCovered = (): void => {};

/** Replaces the stack, which counts the lines of the bundle, with the place in the maker's own file. */
async function explain(error: unknown, panel: HTMLElement): Promise<void> {
  panel.querySelector('small')?.remove();
  if (!(error instanceof Error)) return;
  const response = await fetch(`/explain?${new URLSearchParams({ message: error.message, stack: error.stack ?? '' })}`);
  if (response.ok) panel.querySelector('p')!.textContent = await response.text();
}

/** Plays the server's game, and swaps in each new version with the run intact. */
export function playLive(element: HTMLElement): void {
  let play: Play | undefined;
  let panel: HTMLElement | undefined;
  let loads = 0;
  let running: string | undefined;
  let updates = Promise.resolve();

  const showFault = (error: unknown): void => {
    panel?.remove();
    play?.pause();
    panel = showError(play?.element ?? element, error, HEADING);
    // It must hide the panel of an earlier error that stopped the game.
    Object.assign(panel.style, { position: 'absolute', inset: '0', zIndex: '9', background: '#200a14' });
    if (play) play.covered ??= stayCovered;
    void explain(error, panel);
  };

  const update = async (news: News): Promise<void> => {
    if ('fault' in news) return showFault(news.fault);
    // A browser remembers a URL that failed, as one does that is overtaken by the next save.
    const game = gameIn(await import(`${news.url}?${++loads}`), news.entry);
    panel?.remove();
    if (play?.covered === stayCovered) play.covered = undefined;
    document.title = game.title ?? game.id;
    if (play?.game.id !== game.id) {
      play?.unmount();
      // Every game is served at one address, and the tutorial's steps share an id.
      play = mount(game, element, { rewind: true, onError: explain, saveAs: `${game.id} ${news.entry}` });
    } else if (news.url !== running) play.swap(game);
    running = news.url;
  };

  Error.stackTraceLimit = 30;
  new EventSource('/news').onmessage = ({ data }) => {
    updates = updates.then(() => update(JSON.parse(data))).catch(showFault);
  };
}
