import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { storageFailed } from '../saves/health.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { listenToMenu } from '../ui/use-menu.ts';
import { Header } from './header.tsx';
import { useLanguage } from './language.ts';
import { dismiss, Notices, notify } from './notices.tsx';
import { PAGES } from './pages.ts';
import { route } from './route.ts';
import { Sky } from './sky.tsx';
import { Trouble } from './trouble.tsx';
import { midRun, update } from './updates.ts';
import { useWatched } from './watched.ts';
import { useShellWords } from './words.ts';

/** The whole site: the page that the address names, inside what every page shares. */
export function App(): VNode {
  const [first, ...path] = useWatched(route);
  const name = first || 'front';
  const words = useShellWords();
  const language = useLanguage();
  const { value: page, error } = useLoaded(async () => PAGES.get(name)?.(), name);
  const cannotSave = useWatched(storageFailed);
  const ready = useWatched(update);
  const offered = useWatched(midRun) ? undefined : ready;
  const layout = page?.layout ?? (name === 'play' && !error ? 'bare' : 'column');

  useLayoutEffect(listenToMenu, []);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return () => dismiss(({ fault }) => !!fault);
  }, [name, path[0]]);
  useEffect(() => {
    const title = name === 'front' ? undefined : words.pages[name as 'front'];
    document.documentElement.lang = language;
    document.title = typeof title === 'string' ? `${title} · Tamaya` : 'Tamaya';
  }, [name, language]);

  useEffect(() => {
    if (cannotSave) notify({ text: words.cannotSave });
  }, [cannotSave]);
  useEffect(() => {
    if (!offered) return;
    const notice = { text: words.updateReady, action: { label: words.update, run: offered } };
    notify(notice);
    return () => dismiss((other) => other === notice);
  }, [offered, language]);

  return (
    <div class={`site ${layout}`} data-page={name}>
      {layout === 'column' && <Sky />}
      {layout !== 'bare' && <Header page={name} />}
      <main>
        {page && <page.default path={path} />}
        {(!!error || !PAGES.has(name)) && <Trouble error={error} />}
      </main>
      <Notices closeLabel={words.close} />
    </div>
  );
}
