import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { KINDS } from '../arcade/saves/creation.ts';
import { newId } from '../arcade/saves/new-id.ts';
import { listProjects, type Project } from '../arcade/saves/projects.ts';
import type { PageProps } from '../arcade/shell/pages.ts';
import { Trouble } from '../arcade/shell/trouble.tsx';
import { useLoaded } from '../arcade/ui/use-loaded.ts';
import { loadPart } from './crafts.ts';
import { DeadEnd } from './home/dead-end.tsx';
import { Home } from './home/home.tsx';
import { Visit } from './play/visit.tsx';
import { openFiles } from './projects/files.ts';
import './styles/index.css';
import { starterName, useWords } from './words.ts';

export const layout = 'wide';

/** `new/KIND/STARTER` is a starter, which is not saved until it is changed. Anything else is a project's id. */
async function findProject([id, wanted, starter = '']: readonly string[]): Promise<Project | undefined> {
  const kind = KINDS.find((each) => each === wanted);
  if (id !== 'new' || !kind) return listProjects().find((project) => project.id === id);
  const { STARTERS } = await loadPart(kind, 'gallery');
  if (!Object.hasOwn(STARTERS, starter)) return undefined;
  return { id: newId(), kind, name: starterName(starter), text: STARTERS[starter]! };
}

function Opened({ path }: PageProps): VNode | null {
  const words = useWords();
  const { value, error } = useLoaded(async () => {
    const project = await findProject(path);
    if (!project) return { editor: undefined };
    const { default: Editor } = await loadPart(project.kind, 'editor');
    return { editor: <Editor key={project.id} project={project} /> };
  }, path.join('/'));
  if (error) return <Trouble error={error} />;
  return value ? (value.editor ?? <DeadEnd title={words.noProject} why={words.noProjectWhy} />) : null;
}

/** A file that is dropped anywhere becomes a new project. The text editor must not see it, or it would insert it. */
function listenForDrops(): () => void {
  const listening = new AbortController();
  const onDrag = (event: DragEvent): void => {
    // Where a button for opening files is on show, drops are its own.
    if (!event.dataTransfer?.types.includes('Files') || document.querySelector('input[type=file]')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') void openFiles([...event.dataTransfer.files]);
  };
  for (const type of ['dragover', 'drop'] as const)
    addEventListener(type, onDrag, { capture: true, signal: listening.signal });
  return () => listening.abort();
}

export default function WorkshopPage({ path }: PageProps): VNode {
  useEffect(listenForDrops, []);
  if (!path[0]) return <Home />;
  return path[0] === 'link' ? <Visit parts={path.slice(1)} /> : <Opened path={path} />;
}
