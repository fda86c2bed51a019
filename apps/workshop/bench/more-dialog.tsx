import type { VNode } from 'preact';
import { LONGEST_NAME } from '../../arcade/saves/creation.ts';
import { changeProfile } from '../../arcade/saves/preferences.ts';
import type { Project } from '../../arcade/saves/projects.ts';
import { useLanguage } from '../../arcade/shell/language.ts';
import { useShellWords } from '../../arcade/shell/words.ts';
import { Dialog } from '../../arcade/ui/dialog.tsx';
import { OpenFiles } from '../../arcade/ui/files.tsx';
import { Icon } from '../../arcade/ui/icon.tsx';
import { downloadCreation, openAsProject, openFiles } from '../projects/files.ts';
import { useWords } from '../words.ts';
import { shortcuts } from './command.tsx';
import { Glyph } from './glyph.tsx';

/** What is wanted less often: files, the language, and the list of keys. */
export function MoreDialog({ project, onClose }: { project: Project; onClose(): void }): VNode {
  const words = useWords();
  const other = useLanguage() === 'en' ? 'ja' : 'en';
  const copy = (): void => openAsProject({ ...project, name: words.copyOf(project.name).slice(0, LONGEST_NAME) });
  const open = (files: File[]): void => {
    onClose();
    void openFiles(files);
  };
  return (
    <Dialog title={words.kinds[project.kind]} onClose={onClose} wide>
      <div class="stack">
        <div class="row">
          <button type="button" class="button" onClick={() => downloadCreation(project)}>
            <Icon name="save" /> {words.download}
          </button>
          <OpenFiles label={words.openFile} onOpen={open} />
          <button type="button" class="button" onClick={copy}>
            <Glyph name="copy" /> {words.duplicate}
          </button>
          <button type="button" class="button" lang={other} onClick={() => changeProfile({ language: other })}>
            {useShellWords().otherLanguage}
          </button>
        </div>
        <h3>{words.shortcuts}</h3>
        <ul class="work-keys">
          {shortcuts().map(({ keys, label }) => (
            <li key={keys}>
              {label} <kbd>{keys}</kbd>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
