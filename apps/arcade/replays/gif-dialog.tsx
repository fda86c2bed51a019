import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from 'tamaya';
import { settings } from '../saves/preferences.ts';
import { notify } from '../shell/notices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice } from '../ui/fields.tsx';
import { download } from '../ui/files.tsx';
import { formatTime } from '../ui/format.ts';
import type { GifNews, GifOrder } from './gif-worker.ts';
import { useReplayWords } from './words.ts';

const LENGTHS_IN_SECONDS = [3, 5, 10, 20];
const SCALES = [1, 2, 3];

/** Saves a clip from the present tick as a GIF. A worker makes it, and closing the dialog stops the worker. */
export function GifDialog({
  session,
  bytes,
  onClose,
}: {
  session: Session;
  bytes: Uint8Array;
  onClose(): void;
}): VNode {
  const words = useReplayWords();
  const [seconds, setSeconds] = useState(5);
  const [scale, setScale] = useState(2);
  const [progress, setProgress] = useState<number>();
  const { tick, length, ticksPerSecond, rules } = session;
  // Near the end, the clip starts earlier so as to keep its length.
  const to = Math.min(tick + seconds * ticksPerSecond, length);
  const from = Math.max(to - seconds * ticksPerSecond, 0);
  const isMaking = progress !== undefined;

  useLayoutEffect(() => {
    if (!isMaking) return;
    const worker = new Worker(new URL('./gif-worker.ts', import.meta.url), { type: 'module' });
    const { shake, flash, dim } = settings.value;
    worker.onmessage = ({ data }: MessageEvent<GifNews>) => {
      if (typeof data === 'number') return setProgress(data);
      download(`${rules.id}-${from}.gif`, data, 'image/gif');
      onClose();
    };
    worker.onerror = () => {
      notify({ text: words.gifFailed, fault: true });
      onClose();
    };
    worker.postMessage({ bytes, from, to, scale, paint: { shake, flash, dim } } satisfies GifOrder);
    return () => worker.terminate();
  }, [isMaking]);

  return (
    <Dialog title={words.gif} onClose={onClose}>
      <div class="fields">
        <p class="muted">{words.clipFrom(formatTime(from / ticksPerSecond))}</p>
        {isMaking ? (
          <progress value={progress} aria-label={words.making} />
        ) : (
          <div class="fields">
            <Choice
              label={words.length}
              values={LENGTHS_IN_SECONDS}
              value={seconds}
              nameOf={words.seconds}
              onChange={setSeconds}
            />
            <Choice
              label={words.size}
              values={SCALES}
              value={scale}
              nameOf={(times) => `${times}×`}
              onChange={setScale}
            />
          </div>
        )}
        <button
          type="button"
          autofocus
          class={isMaking ? 'button' : 'button primary'}
          onClick={() => setProgress(isMaking ? undefined : 0)}
        >
          {isMaking ? words.cancel : words.make}
        </button>
      </div>
    </Dialog>
  );
}
