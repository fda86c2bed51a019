import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Creation } from '../../arcade/saves/creation.ts';
import { Dialog } from '../../arcade/ui/dialog.tsx';
import { useLoaded } from '../../arcade/ui/use-loaded.ts';
import { downloadCreation } from '../projects/files.ts';
import { packLink } from '../projects/link.ts';
import { useWords } from '../words.ts';

/** The longest message that the strictest of the common chat apps takes. */
const COMFORTABLE_LENGTH = 2000;
const THIS_COMPUTER = ['127.0.0.1', 'localhost', '[::1]'];

interface ShareProps {
  creation: Creation;
  isFaulty: boolean;
  onClose(): void;
}

/** Makes a link, and offers the file as well. */
export function ShareDialog({ creation, isFaulty, onClose }: ShareProps): VNode {
  const words = useWords();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const { value: parts, error } = useLoaded(() => packLink(creation), creation);
  const link = parts && new URL(`#/workshop/link/${parts.join('/')}`, location.href).href;
  const copy = async (text: string): Promise<void> => {
    // Where the page may not use the clipboard, the link is left selected for the keyboard.
    field.current!.select();
    await navigator.clipboard?.writeText(text).then(() => setCopied(true), console.warn);
  };
  return (
    <Dialog title={words.share} onClose={onClose} wide>
      <div class="stack">
        <p role={error ? 'alert' : undefined}>{error ? words.linkProblems.tooBig.join(' — ') : words.linkHolds}</p>
        {link && (
          <input
            ref={field}
            type="text"
            readOnly
            aria-label={words.link}
            value={link}
            onFocus={() => field.current!.select()}
          />
        )}
        {link && THIS_COMPUTER.includes(location.hostname) && <p class="muted">{words.linkLocal}</p>}
        {link && link.length > COMFORTABLE_LENGTH && <p class="muted">{words.linkLong(link.length)}</p>}
        {isFaulty && <p class="work-warning">{words.linkFaulty}</p>}
        <div class="row">
          {!error && (
            <button type="button" class="button primary" aria-live="polite" onClick={() => link && copy(link)}>
              {copied ? words.copied : words.copyLink}
            </button>
          )}
          {link && (
            <a class="button" href={link} target="_blank" rel="noreferrer">
              {words.tryLink}
            </a>
          )}
          <button type="button" class="button" onClick={() => downloadCreation(creation)}>
            {words.download}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
