import { FileError } from 'tamaya';
import { plainText } from '../../../src/text/plain-text.ts';
import { type Creation, EXTENSIONS, KINDS, LONGEST_NAME, MAX_BYTES } from '../../arcade/saves/creation.ts';
import { newId } from '../../arcade/saves/new-id.ts';
import { saveProject } from '../../arcade/saves/projects.ts';
import { notify } from '../../arcade/shell/notices.tsx';
import { go } from '../../arcade/shell/route.ts';
import { download } from '../../arcade/ui/files.tsx';
import { useWords } from '../words.ts';

const OPENABLE = [...Object.values(EXTENSIONS).flat(), '.png'];

/** A name that every system takes as a file's, without the ending. */
export const fileStem = (name: string): string =>
  name.replace(/[\p{Cc}\\/:*?"<>|]+/gu, '-').replace(/^[.\s]+|[.\s]+$/g, '') || 'untitled';

export function downloadCreation({ kind, name, text }: Creation): void {
  download(fileStem(name) + EXTENSIONS[kind][0], text);
}

async function readCreation(file: File): Promise<Creation> {
  const words = useWords.now();
  // Notepad adds ".txt" to a name that it does not know.
  const [, stem = '', ending = ''] = /^(.*?)(\.\w+?)(?:\.txt)?$/is.exec(file.name) ?? [];
  const name = stem.slice(0, LONGEST_NAME);
  const extension = ending.toLowerCase();
  if (!OPENABLE.includes(extension)) throw new Error(words.unknownFile(OPENABLE.join(' ')));
  if (file.size > MAX_BYTES) throw new Error(words.fileTooBig);
  const kind = KINDS.find((each) => EXTENSIONS[each].some((known) => known === extension));
  if (!kind) return { kind: 'sprites', name, text: await (await import('../sprites/png.ts')).sheetFromPng(file) };
  return { kind, name, text: plainText({ name: file.name, text: await file.text() }) };
}

/** Saves a creation as a new project, which can replace no other, and opens it. */
export function openAsProject({ kind, name, text, rank }: Creation): void {
  go(`workshop/${saveProject({ kind, name, text, rank, id: newId() }).id}`);
}

/** Makes a new project of each file, and opens the last. A file with mistakes opens too, so that it can be mended. */
export async function openFiles(files: readonly File[]): Promise<void> {
  for (const file of files) {
    try {
      openAsProject(await readCreation(file));
    } catch (error) {
      const reason = error instanceof FileError ? error.reason : (error as Error).message;
      notify({ text: `${file.name}: ${reason}`, fault: true });
    }
  }
}
