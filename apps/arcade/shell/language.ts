import { profile } from '../saves/preferences.ts';
import { useWatched } from './watched.ts';

/** A language that the site speaks. */
type Language = 'en' | 'ja';

/** The player's choice, or else the first of the browser's languages that the site speaks. */
export function language(): Language {
  const spoken = navigator.languages.map((tag) => /^(en|ja)\b/i.exec(tag)?.[1]?.toLowerCase() as Language | undefined);
  return profile.value.language ?? spoken.find(Boolean) ?? 'en';
}

/** The language, which the calling component then follows. */
export function useLanguage(): Language {
  useWatched(profile);
  return language();
}

/**
 * Pairs English words with their Japanese, which the compiler holds to the same shape. It returns a hook that gives
 * those of the present language. Outside a component, read its `now`.
 */
export function translated<Words>(en: Words, ja: NoInfer<Words>): { (): Words; now(): Words } {
  const both = { en, ja };
  return Object.assign(() => both[useLanguage()], { now: () => both[language()] });
}
