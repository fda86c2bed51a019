import type { Language } from '../shell/language.ts';
import { Watched } from '../shell/watched.ts';

/** What the arcade remembers about the player, besides the engine's settings. */
export interface Profile {
  language?: Language;
  name?: string;
}

export const profile = new Watched<Profile>({});

export function changeProfile(changes: Profile): void {
  profile.value = { ...profile.value, ...changes };
}
