import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon.tsx';

/** Long enough for the player to choose a folder, in a browser that asks first. */
const DOWNLOAD_MS = 120_000;

/** Hands the player a file. */
export function download(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_MS, href);
}

interface OpenFilesProps {
  label: string;
  onOpen(files: File[]): void;
}

/**
 * A button that opens files. While it is on show, files dropped anywhere on the page are opened too. It offers files
 * of every type, because phones grey out extensions that they do not know.
 */
export function OpenFiles({ label, onOpen }: OpenFilesProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', event.type === 'dragover');
      if (event.type === 'drop') onOpen([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, [onOpen]);
  const onChange = (): void => {
    const files = [...picker.current!.files!];
    // Otherwise choosing the same file again would do nothing.
    picker.current!.value = '';
    onOpen(files);
  };
  return (
    <>
      <button type="button" class="button" onClick={() => picker.current!.click()}>
        <Icon name="open" />
        {label}
      </button>
      <input ref={picker} type="file" multiple hidden onChange={onChange} />
    </>
  );
}
