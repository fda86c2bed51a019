import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { KINDS, type Kind } from '../../arcade/saves/creation.ts';
import {
  deleteProject,
  listProjects,
  type Project,
  saveProject,
  unreadableRecords,
} from '../../arcade/saves/projects.ts';
import { useLanguage } from '../../arcade/shell/language.ts';
import { notify } from '../../arcade/shell/notices.tsx';
import { download, OpenFiles } from '../../arcade/ui/files.tsx';
import { Icon } from '../../arcade/ui/icon.tsx';
import { useLoaded } from '../../arcade/ui/use-loaded.ts';
import { Glyph } from '../bench/glyph.tsx';
import { loadPart } from '../crafts.ts';
import { openFiles } from '../projects/files.ts';
import { starterName, useWords } from '../words.ts';
import { Card } from './card.tsx';

const survey = (): { projects: Project[]; unreadable: string[] } => ({
  projects: listProjects(),
  unreadable: unreadableRecords(),
});

function Projects(): VNode {
  const words = useWords();
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  const [{ projects, unreadable }, setStored] = useState(survey);
  const refresh = (): void => setStored(survey());
  useEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  const remove = (project: Project, name: string): void => {
    const run = (): void => {
      saveProject(project);
      refresh();
    };
    deleteProject(project);
    refresh();
    notify({ text: words.removed(name), action: { label: words.undo, run } });
  };
  return (
    <section class="stack">
      <h2>{words.yours}</h2>
      {unreadable.length > 0 && (
        <p class="row work-warning" role="alert">
          {words.unreadable}
          <button type="button" class="button" onClick={() => download('workshop.txt', unreadable.join('\n\n'))}>
            {words.download}
          </button>
        </p>
      )}
      {projects.length === 0 && <p class="work-nothing muted">{words.noProjects}</p>}
      <ul class="work-cards work-projects" aria-label={words.yours}>
        {projects.map((project) => {
          const name = project.name.trim() || words.untitled;
          const note = project.unstored ? words.unstored : dates.format(project.savedAt);
          return (
            <li key={project.id}>
              <Card creation={{ ...project, name }} href={`#/workshop/${project.id}`} note={note} />
              <button
                type="button"
                class="button quiet"
                aria-label={words.remove(name)}
                onClick={() => remove(project, name)}
              >
                <Icon name="bin" />
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Starters({ kind }: { kind: Kind }): VNode {
  const words = useWords();
  const { value: gallery } = useLoaded(() => loadPart(kind, 'gallery'), kind);
  return (
    <section class="work-shelf" data-kind={kind}>
      <header>
        <h2>
          <Glyph name={kind} /> {words.kinds[kind]}
        </h2>
        <p class="muted">{words.about[kind]}</p>
      </header>
      <ul class="work-cards">
        {Object.entries(gallery?.STARTERS ?? {}).map(([id, text]) => (
          <li key={id}>
            <Card creation={{ kind, name: starterName(id), text }} href={`#/workshop/new/${kind}/${id}`} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The workshop's front page: the visitor's own projects, then everything that they can start from. */
export function Home(): VNode {
  const words = useWords();
  return (
    <div class="work-home">
      <header class="row">
        <div>
          <h1>{words.workshop}</h1>
          <p class="muted">{words.welcome}</p>
        </div>
        <OpenFiles label={words.openFile} onOpen={openFiles} />
      </header>
      <Projects />
      <div class="work-shelves">
        {KINDS.map((kind) => (
          <Starters key={kind} kind={kind} />
        ))}
      </div>
    </div>
  );
}
