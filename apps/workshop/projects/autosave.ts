import type { Creation } from '../../arcade/saves/creation.ts';
import { newId } from '../../arcade/saves/new-id.ts';
import { listProjects, type Project, savedElsewhere, saveProject } from '../../arcade/saves/projects.ts';
import { notify } from '../../arcade/shell/notices.tsx';
import { Watched } from '../../arcade/shell/watched.ts';
import { applyChanges, changesBetween } from '../text/changes.ts';
import { useWords } from '../words.ts';

/** Beyond this the way back to a sound text is dropped, so that it cannot crowd the work itself out of storage. */
const LONGEST_WAY_BACK = 100_000;

let guarding = false;

/** Work that storage refused outlives its editor, so the question is asked on any page of the site. */
function askBeforeLosingWork(): void {
  if (guarding) return;
  guarding = true;
  addEventListener('beforeunload', (event) => {
    if (listProjects().some(({ unstored }) => unstored)) event.preventDefault();
  });
}

/** An open project. Every change is stored before the call returns, and changes from other tabs are taken up. */
export class Autosave extends Watched<Project> {
  /** The last text that could be read. It outlasts a reload, so that there is a picture beside a mistake. */
  soundText = this.value.toSound && applyChanges(this.value.text, this.value.toSound);

  change(changes: Partial<Creation & Pick<Project, 'id'>>): void {
    const project = { ...this.value, ...changes };
    const toSound = changesBetween(project.text, this.soundText ?? project.text);
    const isShort = JSON.stringify(toSound).length <= LONGEST_WAY_BACK;
    this.value = saveProject({ ...project, toSound: isShort ? toSound : undefined });
    if (this.value.unstored) askBeforeLosingWork();
    // A starter or a link becomes a project at its first change, and a reload must then find that project.
    const address = `#/workshop/${this.value.id}`;
    if (location.hash !== address) history.replaceState(null, '', address);
  }

  /** Call it with every `storage` event. */
  hear(event: StorageEvent): void {
    const theirs = savedElsewhere(event);
    if (theirs?.id !== this.value.id) return;
    const isLatest = (key: string | undefined): boolean => listProjects().some((project) => project.key === key);
    // A record of ours that is no longer a latest one has been carried on by the other tab, so it holds nothing new.
    const isCarriedOn = theirs.replaces === this.value.key || !isLatest(this.value.key);
    if (isCarriedOn) this.value = theirs;
    else if (theirs.key !== this.value.key && isLatest(theirs.key)) {
      this.change({ id: newId() });
      notify({ text: useWords.now().forked });
    }
  }
}
