/** Reports the keys that are pressed and let go while `element` has the focus, or while nothing has and `isOwner`. */
export function listenToKeys(
  element: HTMLElement,
  signal: AbortSignal,
  isOwner: () => boolean,
  /** Returns whether the key is bound, in which case the page does not act on it. */
  report: (code: string, down: boolean, fresh?: boolean) => boolean,
  releaseAll: () => void,
): void {
  const onKey = (event: KeyboardEvent): void => {
    const { code } = event;
    const [target] = event.composedPath();
    // macOS sends no keyup for a key that is let go while Cmd is held.
    if (event.key === 'Meta') releaseAll();
    else if (event.type === 'keyup') report(code, false);
    else if (
      !(event.metaKey || event.ctrlKey || event.altKey) &&
      (target === element || (target === document.body && isOwner())) &&
      report(code, true, !event.repeat)
    ) {
      event.preventDefault();
    }
  };
  addEventListener('keydown', onKey, { signal });
  addEventListener('keyup', onKey, { signal, capture: true });
}
