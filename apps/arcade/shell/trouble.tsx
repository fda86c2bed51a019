import type { VNode } from 'preact';
import { describeFault } from './faults.ts';
import { useShellWords } from './words.ts';

/** Stands in for a page that could not be loaded, or with no `error` for one that does not exist. */
export function Trouble({ error }: { error?: unknown }): VNode {
  const words = useShellWords();
  return (
    <div class="empty">
      <h1>{error ? words.failed : words.lost}</h1>
      {!!error && <p role="alert">{describeFault(error)}</p>}
      <div class="row">
        {!!error && (
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {words.reload}
          </button>
        )}
        <a class="button" href="#/">
          {words.home}
        </a>
      </div>
    </div>
  );
}

/** Stands in for a page that is on its way. */
export function Loading(): VNode {
  return (
    <p class="empty loading" role="status">
      {useShellWords().loading}
    </p>
  );
}
