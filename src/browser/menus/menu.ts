import { append } from '../dom.ts';
import { actionsOf, PAUSE } from '../input/bindings.ts';
import { navigateMenu } from '../input/navigate.ts';
import type { Play } from '../play.ts';
import type { Keeper } from '../saves/keeper.ts';
import { mainPage } from './main-page.ts';
import type { Menu, Page } from './page.ts';
import { STYLE } from './style.ts';
import { button, element } from './widgets.ts';

/** Covers a stopped game with its menu. */
export function openMenu(play: Play, keeper: Keeper): void {
  // The player may have carried on, or left, while this was being fetched.
  if (play.covered || play.phase === 'countdown' || play.phase === 'playing' || play.signal.aborted) return;
  const host = append(play.element, 'div');
  const shadow = host.attachShadow({ mode: 'open' });
  const dialog = shadow.appendChild(element('dialog', { open: true, tabIndex: -1 }));
  const sheet = new CSSStyleSheet();
  const lifetime = new AbortController();
  const { signal } = lifetime;
  /** The pages that lead to this one, each with the place of the control that had the focus. */
  const trail: { page: Page; focus: number }[] = [{ page: mainPage, focus: 0 }];
  let shown = new AbortController();

  const controls = (): HTMLElement[] => [...dialog.querySelectorAll<HTMLElement>('button,select,input')];
  const noteFocus = (): void => {
    trail.at(-1)!.focus = Math.max(controls().indexOf(shadow.activeElement as HTMLElement), 0);
  };
  const show = (): void => {
    if (signal.aborted) return;
    const { page, focus } = trail.at(-1)!;
    shown.abort();
    shown = new AbortController();
    const { title, body, className = '' } = page(menu, shown.signal);
    if (trail.length > 1) body.push(button('Back', back));
    dialog.ariaLabel = title;
    dialog.replaceChildren(element('section', { className }, element('h2', {}, title), ...body));
    controls()[focus]?.focus();
  };
  const back = (): void => {
    if (trail.length > 1) {
      trail.pop();
      show();
    } else {
      menu.close();
      if (play.phase === 'paused') play.resume();
    }
  };
  const menu: Menu = {
    play,
    keeper,
    open(page) {
      noteFocus();
      trail.push({ page, focus: 0 });
      show();
    },
    refresh() {
      noteFocus();
      show();
    },
    configure(changes) {
      play.configure(changes);
      keeper.saves.settings.change(changes);
    },
    close() {
      const hadFocus = !!shadow.activeElement;
      shown.abort();
      lifetime.abort();
      host.remove();
      play.covered = undefined;
      if (hadFocus) play.element.focus({ preventScroll: true });
    },
  };

  sheet.replaceSync(STYLE);
  shadow.adoptedStyleSheets = [sheet];
  play.covered = menu.close;
  play.signal.addEventListener('abort', menu.close, { signal });
  navigateMenu(dialog, signal, back);
  dialog.onkeydown = ({ code, repeat, ctrlKey, metaKey }) => {
    const pauses = play.settings.bindings.some((bindings) => actionsOf(bindings, code) & PAUSE);
    if (pauses && !(repeat || ctrlKey || metaKey)) back();
  };
  show();
}
