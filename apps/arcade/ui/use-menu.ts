import { useLayoutEffect, useRef } from 'preact/hooks';
import { navigateMenu } from 'tamaya/browser';

interface Menu {
  container(): HTMLElement | null;
  back(): void;
}

/** Only the last has the pads and arrow keys. The page itself is always first. */
const menus: Menu[] = [{ container: () => document.body, back: () => location.hash.length > 2 && goUp() }];
let listening = new AbortController();

function goUp(): void {
  location.hash = location.hash.replace(/[^/]*$/, '').replace(/(?<=\w)\/$/, '');
}

/** Gives pads and arrow keys to the menu that was opened last. */
export function listenToMenu(): void {
  const menu = menus.at(-1)!;
  const container = menu.container();
  listening.abort();
  listening = new AbortController();
  if (container) navigateMenu(container, listening.signal, menu.back);
}

/**
 * While the calling component is on show, pads and arrow keys move the focus only inside `container`, and B calls
 * `back`. With no container they are left to the component, as a game needs.
 */
export function useMenu(container?: { current: HTMLElement | null }, back?: () => void): void {
  const latest = useRef(back);
  latest.current = back;
  useLayoutEffect(() => {
    const menu = { container: () => container?.current ?? null, back: () => latest.current?.() };
    menus.push(menu);
    listenToMenu();
    return () => {
      menus.splice(menus.indexOf(menu), 1);
      listenToMenu();
    };
  }, []);
}
