import type { Creation } from '../../arcade/saves/creation.ts';
import { newId } from '../../arcade/saves/new-id.ts';
import { listProjects, type Project, savedElsewhere, saveProject } from '../../arcade/saves/projects.ts';
import { notify } from '../../arcade/shell/notices.tsx';
import { Watched } from '../../arcade/shell/watched.ts';
import { useWords } from '../words.ts';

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
  change(changes: Partial<Creation & Pick<Project, 'id'>>): void {
    this.value = saveProject({ ...this.value, ...changes });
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
