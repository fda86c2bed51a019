import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface CommandProps {
  label: string;
  /** Such as `B`, `Ctrl+Z` or `Ctrl+Shift+Z`. Cmd counts as Ctrl. */
  keys?: string;
  run(): void;
  pressed?: boolean;
  disabled?: boolean;
  /** Writes the label beside the picture, where there is room. */
  worded?: boolean;
  class?: string;
  children: ComponentChildren;
}

const onShow = new Map<HTMLButtonElement, { current: CommandProps }>();

/** Every command that has keys, unless its part of the editor is out of use. */
export const shortcuts = (): CommandProps[] =>
  [...onShow].flatMap(([button, { current }]) => (current.keys && !button.closest('[inert]') ? current : []));

/** Runs the command that a key press stands for. Plain keys, and undo, are left to whatever is being typed in. */
export function runShortcut(event: KeyboardEvent): void {
  const isCtrl = event.ctrlKey || event.metaKey;
  const keys = `${isCtrl ? 'Ctrl+' : ''}${isCtrl && event.shiftKey ? 'Shift+' : ''}${event.key}`.toUpperCase();
  const isTyping = (event.composedPath()[0] as Element).matches(':read-write,select');
  if (event.altKey || event.defaultPrevented || document.querySelector('dialog[open]')) return;
  if (isTyping && (!isCtrl || keys.endsWith('+Z'))) return;
  const command = shortcuts().find((each) => each.keys!.toUpperCase() === keys.replace('CTRL+Y', 'CTRL+SHIFT+Z'));
  if (!command) return;
  event.preventDefault();
  if (!command.disabled) command.run();
}

/** A button with a picture, whose shortcut works for as long as it is drawn. */
export function Command(props: CommandProps): VNode {
  const { label, keys, run, pressed, disabled, worded, children } = props;
  const button = useRef<HTMLButtonElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const element = button.current!;
    onShow.set(element, latest);
    return () => void onShow.delete(element);
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class={`button work-command ${props.class ?? ''}`}
      title={keys ? `${label} (${keys})` : label}
      aria-label={label}
      aria-keyshortcuts={keys?.replace('Ctrl', 'Control')}
      aria-pressed={pressed}
      data-key={keys?.length === 1 ? keys : undefined}
      disabled={disabled}
      onClick={() => run()}
    >
      {children}
      {worded && <span class="work-word">{label}</span>}
    </button>
  );
}
