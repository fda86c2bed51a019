import { append } from './dom.ts';

/**
 * Shows an error over the whole of an element, and returns the panel so that it can be removed. `mount` does this for
 * a running game; call it for one that fails to load: `import('./game.ts').catch((error) => showError(element, error))`.
 * To cover a game that is already mounted, pass its `element`.
 */
export function showError(element: HTMLElement, error: unknown, heading = 'The game could not start'): HTMLElement {
  console.error(error);
  const panel = append(
    element,
    'div',
    'position:relative;box-sizing:border-box;height:100%;padding:24px;overflow:auto;background:#200a14ee;color:#fff;' +
      'font:15px/1.5 monospace;white-space:pre-wrap;overflow-wrap:anywhere;user-select:text',
  );
  panel.role = 'alert';
  append(panel, 'b', 'color:#f9b').textContent = heading;
  append(panel, 'p').textContent = (error as Error)?.message ?? String(error);
  // A built game's stack names only minified code.
  if (import.meta.env?.DEV) append(panel, 'small', 'color:#ccd').textContent = callers(error);
  return panel;
}

/** The top of the stack, without the server's address or its cache-busting queries. */
function callers(error: unknown): string {
  const lines = ((error as Error)?.stack ?? '').split('\n').filter((line) => /:\d+:\d+\)?$/.test(line));
  return lines
    .slice(0, 6)
    .map((line) => line.trim().replace(/\w+:\/\/\S*\/|\?[^:]*/g, ''))
    .join('\n');
}
