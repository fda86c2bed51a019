import type { Session } from '../../sim/session.ts';
import { append } from '../dom.ts';
import type { Play } from '../play.ts';
import { Saves } from './saves.ts';

const NOTICE_MS = 6000;

/** Ties a mounted game to its saves. */
export class Keeper {
  readonly saves: Saves;
  /** The last run that ended. */
  lastRun: Session | undefined;
  readonly #play: Play;
  #warned = false;

  constructor(play: Play, saveAs: string) {
    this.#play = play;
    this.saves = new Saves(saveAs, () => this.#warn());
    play.configure(this.saves.settings.read());
    this.showBest();
  }

  showBest(): void {
    const play = this.#play;
    play.best = this.saves.scores(play.session?.options ?? {})[0]?.[1].score ?? 0;
  }

  /** Only a fair run of the game's own content earns a place among the scores. */
  record(session: Session, assisted: boolean): void {
    this.lastRun = session;
    const isCustom = session.source !== (session.rules.content ?? session.source);
    if (!assisted && !isCustom) void this.saves.addRun(session.toReplay());
  }

  openMenu(): void {
    void import('../menus/menu.ts').then(({ openMenu }) => openMenu(this.#play, this));
  }

  #warn(): void {
    if (this.#warned) return;
    this.#warned = true;
    const notice = append(
      this.#play.element,
      'div',
      'position:absolute;z-index:1;inset:0 0 auto;padding:8px;text-align:center;background:#432e;color:#fe9;' +
        'font:14px system-ui,sans-serif;pointer-events:none',
    );
    notice.role = 'status';
    notice.textContent = "This browser can't save here. Scores and settings will last until the page closes.";
    notice.animate({ visibility: 'hidden' }, { delay: NOTICE_MS, fill: 'forwards' });
  }
}
