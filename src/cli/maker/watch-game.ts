import { existsSync, type FSWatcher, watch } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../errors.ts';
import { bundleGame, type GameLinks } from './bundle.ts';
import type { BuiltGame } from './places.ts';

/** An editor's save may be several writes and renames. */
const SETTLE_MS = 30;
/** The file that a failed build lacks may turn up in a folder that nothing watches yet. */
const RETRY_MS = 1000;

/**
 * Bundles a game now and whenever a folder that it imports from changes, and reports each bundle or fault. Watching
 * folders, not files, also notices an editor that saves by renaming, and a new file that a glob matches.
 */
export async function watchGame(
  entry: string,
  engineUrl: GameLinks['engineUrl'],
  report: (result: BuiltGame | string) => void,
): Promise<void> {
  let watchers = new Map<string, FSWatcher>();
  let builds = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let isQueued = false;

  const rebuildIn = (delay: number): void => {
    if (isQueued) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      [timer, isQueued] = [undefined, true];
      builds = builds.then(rebuild);
    }, delay).unref();
  };

  const onFile = (path: string): void => {
    const folder = dirname(path);
    if (watchers.has(folder) || !existsSync(folder)) return;
    const onChange = (): void => rebuildIn(SETTLE_MS);
    watchers.set(folder, watch(folder, { persistent: false }, onChange).on('error', onChange));
  };

  async function rebuild(): Promise<void> {
    // A folder that was replaced, as by a change of branch, needs a new watcher.
    const earlier = watchers;
    [watchers, isQueued] = [new Map(), false];
    const result = await bundleGame(entry, { engineUrl, onFile }).catch(messageOf);
    for (const watcher of earlier.values()) watcher.close();
    if (typeof result === 'string' && !timer) rebuildIn(RETRY_MS);
    report(result);
  }

  builds = rebuild();
  await builds;
}
