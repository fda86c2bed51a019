import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useShellWords } from '../shell/words.ts';
import { Icon } from './icon.tsx';
import { useMenu } from './use-menu.ts';

interface DialogProps {
  title: string;
  /** Escape, the pad's B and the close button call it. It should stop drawing the dialog. */
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A key that was already down when a menu appeared must not press anything in it. */
export function ignoreHeldKeys(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches(':read-write');
  if (event.repeat && !isTyping && [' ', 'Enter', 'Escape'].includes(event.key)) event.preventDefault();
}

/** A modal dialog, open for as long as it is drawn. Its first control has the focus, unless one has `autofocus`. */
export function Dialog({ title, onClose, wide, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useMenu(dialog, onClose);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    ignoreHeldKeys(event);
    if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={dialog}
      class={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={heading}
      onKeyDown={onKeyDown}
      onCancel={onClose}
    >
      <h2 id={heading}>{title}</h2>
      {children}
      <button type="button" class="button quiet close" aria-label={useShellWords().close} onClick={onClose}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}
