import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Trouble } from '../../arcade/shell/trouble.tsx';
import { Icon } from '../../arcade/ui/icon.tsx';
import { useLoaded } from '../../arcade/ui/use-loaded.ts';
import { Glyph } from '../bench/glyph.tsx';
import { loadPart } from '../crafts.ts';
import { DeadEnd } from '../home/dead-end.tsx';
import { openAsProject } from '../projects/files.ts';
import { LinkError, unpackLink } from '../projects/link.ts';
import { useWords } from '../words.ts';

function UnlessFaulty({ children }: { children: ComponentChildren }): ComponentChildren {
  const [fault] = useErrorBoundary();
  const words = useWords();
  if (!fault) return children;
  return (
    <div class="empty" role="alert">
      <h2>{words.faultyLink}</h2>
      <p lang="en">{(fault as Error).message}</p>
    </div>
  );
}

/** What a shared link opens: the creation, ready to play. It stores nothing until the visitor asks for a copy. */
export function Visit({ parts }: { parts: readonly string[] }): VNode | null {
  const words = useWords();
  const { value, error } = useLoaded(async () => {
    const creation = await unpackLink(parts);
    return { creation, Exhibit: (await loadPart(creation.kind, 'exhibit')).default };
  }, parts.join('/'));
  if (error instanceof LinkError) {
    const [title, why] = words.linkProblems[error.problem];
    return <DeadEnd title={title} why={why} />;
  }
  if (!value) return error ? <Trouble error={error} /> : null;
  const { creation, Exhibit } = value;
  return (
    <div class="work-bench work-visit" data-kind={creation.kind}>
      <header class="work-bar">
        <a class="button quiet work-command" href="#/workshop" aria-label={words.workshop} title={words.workshop}>
          <Icon name="back" />
        </a>
        <h1>{creation.name.trim() || words.untitled}</h1>
        <span class="muted work-roomy">{words.kinds[creation.kind]}</span>
        <button type="button" class="button" onClick={() => openAsProject(creation)}>
          <Glyph name="pencil" /> {words.editCopy}
        </button>
      </header>
      <UnlessFaulty>
        <Exhibit creation={creation} />
      </UnlessFaulty>
    </div>
  );
}
