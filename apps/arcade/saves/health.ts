import { Watched } from '../shell/watched.ts';

/** What every key in `localStorage` starts with. A mounted game's start with `tamaya:`. */
export const PREFIX = 'tamaya-arcade:';

/** Whether storage has refused anything since the page was opened. */
export const storageFailed = new Watched(false);

export function reportFailure(): void {
  storageFailed.value = true;
}
