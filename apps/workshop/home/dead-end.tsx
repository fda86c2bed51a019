import type { VNode } from 'preact';
import { useWords } from '../words.ts';

/** Stands in for a project or a link that cannot be opened. */
export function DeadEnd({ title, why }: { title?: string; why?: string }): VNode {
  return (
    <div class="empty" role="alert">
      <h1>{title}</h1>
      <p>{why}</p>
      <a class="button" href="#/workshop">
        {useWords().workshop}
      </a>
    </div>
  );
}
