import type { VNode } from 'preact';
import { Icon } from '../ui/icon.tsx';
import { useWatched, Watched } from './watched.ts';

/** A short message at the foot of the page. */
interface Notice {
  text: string;
  /** A fault is announced at once, and stays until it is dismissed or the page is left. */
  fault?: boolean;
  /** A button, such as Undo. A notice that has one stays until it is dismissed. */
  action?: {
    label: string;
    run(): unknown;
    /** For when the control that had the focus has just gone. */
    takesFocus?: boolean;
  };
}

const SHOWN_MS = 7000;
const MAX_SHOWN = 3;
const notices = new Watched<readonly Notice[]>([]);

const focus = (button: HTMLElement | null): void => button?.focus();

/** Takes away the notices that pass a test. */
export function dismiss(test: (notice: Notice) => boolean): void {
  notices.value = notices.value.filter((notice) => !test(notice));
}

/** Shows a notice. */
export function notify(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => notice.action || text !== notice.text), notice].slice(
    -MAX_SHOWN,
  );
  if (!notice.fault && !notice.action) setTimeout(dismiss, SHOWN_MS, (other: Notice) => other === notice);
}

/** The place where notices appear. */
export function Notices({ closeLabel }: { closeLabel: string }): VNode {
  return (
    <div class="notices" aria-live="polite">
      {useWatched(notices).map((notice) => {
        const close = (): void => dismiss((other) => other === notice);
        const act = (): void => {
          close();
          notice.action?.run();
        };
        return (
          <div class="notice" key={notice} role={notice.fault ? 'alert' : 'status'}>
            <p>{notice.text}</p>
            {notice.action && (
              <button type="button" class="button primary" ref={notice.action.takesFocus ? focus : null} onClick={act}>
                {notice.action.label}
              </button>
            )}
            <button type="button" class="button quiet" aria-label={closeLabel} onClick={close}>
              <Icon name="close" />
            </button>
          </div>
        );
      })}
    </div>
  );
}
