import type { VNode } from 'preact';
import { changeProfile } from '../saves/preferences.ts';
import { Lettering } from '../ui/lettering.tsx';
import { useLanguage } from './language.ts';
import { useShellWords } from './words.ts';

/** The logo, a string of lanterns that lead to the pages, and the language switch. */
export function Header({ page }: { page: string }): VNode {
  const words = useShellWords();
  const other = useLanguage() === 'en' ? 'ja' : 'en';
  return (
    <header class="header">
      <a class="brand" href="#/" aria-label="Tamaya">
        <Lettering text="Tamaya!" />
      </a>
      <nav aria-label={words.site}>
        {Object.entries(words.pages).map(([name, label]) => (
          <a
            key={name}
            class="lantern"
            href={name === 'front' ? '#/' : `#/${name}`}
            aria-current={name === page ? 'page' : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      <button
        type="button"
        class="button quiet language"
        lang={other}
        onClick={() => changeProfile({ language: other })}
      >
        {words.otherLanguage}
      </button>
    </header>
  );
}
