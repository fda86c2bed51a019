import { redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FileError } from 'tamaya';
import { LONGEST_NAME } from '../../arcade/saves/creation.ts';
import { Icon } from '../../arcade/ui/icon.tsx';
import { useMenu } from '../../arcade/ui/use-menu.ts';
import { type Playable, Trial } from '../play/player.tsx';
import { downloadCreation } from '../projects/files.ts';
import type { Draft } from '../text/draft.ts';
import { useWords } from '../words.ts';
import { Command, runShortcut } from './command.tsx';
import { Glyph } from './glyph.tsx';
import { MoreDialog } from './more-dialog.tsx';
import { ShareDialog } from './share-dialog.tsx';

const VIEWS = ['picture', 'both', 'text'] as const;
const NO_WARNINGS: readonly Error[] = [];

interface BenchProps {
  draft: Draft;
  fault: Error | undefined;
  warnings?: readonly Error[];
  /** What the foot of the page says while nothing is wrong. */
  hint: string;
  /** More of the same, which is left out on a touch screen. */
  shortcutHint?: string;
  /** What the Play button starts. */
  playable?(): Playable;
  /** The picture and its tools. Nothing, until the text has been sound once. */
  children: ComponentChildren;
}

/** The frame of every editor: name, history, sharing, the text, and what is wrong with it. */
export function Bench({
  draft,
  fault,
  warnings = NO_WARNINGS,
  hint,
  shortcutHint,
  playable,
  children,
}: BenchProps): VNode {
  const words = useWords();
  const project = draft.project.value;
  const isPainted = project.kind === 'cavern' || project.kind === 'sprites';
  const [view, setView] = useState(isPainted && !fault && matchMedia('(width < 52rem)').matches ? 'picture' : 'both');
  const [dialog, setDialog] = useState<'share' | 'more' | Playable>();
  const textPane = useRef<HTMLDivElement>(null);
  const close = (): void => setDialog(undefined);
  const problem = fault ?? warnings[0];
  const line = problem instanceof FileError ? problem.line : undefined;

  useMenu();
  useLayoutEffect(() => {
    draft.attach(textPane.current!);
    addEventListener('keydown', runShortcut);
    return () => removeEventListener('keydown', runShortcut);
  }, []);
  useLayoutEffect(() => draft.mark(fault, warnings), [fault, warnings]);
  useLayoutEffect(() => draft.describe(words.views.text), [words]);

  const goToProblem = (): void => {
    if (view === 'picture') setView('both');
    requestAnimationFrame(() => draft.goTo(problem!));
  };
  return (
    <div class="work-bench" data-kind={project.kind} data-view={view}>
      <header class="work-bar">
        <h1 class="unseen">{words.kinds[project.kind]}</h1>
        <a class="button quiet work-command" href="#/workshop" aria-label={words.workshop} title={words.workshop}>
          <Icon name="back" />
        </a>
        <input
          type="text"
          class="work-name"
          aria-label={words.name}
          placeholder={words.untitled}
          maxLength={LONGEST_NAME}
          value={project.name}
          onInput={({ currentTarget }) => draft.project.change({ name: currentTarget.value })}
        />
        <span class="work-saved muted">{project.key && !project.unstored && words.saved}</span>
        <div class="work-group work-history">
          <Command
            label={words.undo}
            keys="Ctrl+Z"
            disabled={!undoDepth(draft.view.state)}
            run={() => undo(draft.view)}
          >
            <Glyph name="undo" />
          </Command>
          <Command
            label={words.redo}
            keys="Ctrl+Shift+Z"
            disabled={!redoDepth(draft.view.state)}
            run={() => redo(draft.view)}
          >
            <Glyph name="redo" />
          </Command>
        </div>
        <div class="work-group work-views">
          {VIEWS.map((each) => (
            <Command key={each} label={words.views[each]} pressed={view === each} run={() => setView(each)}>
              <Glyph name={each} />
            </Command>
          ))}
        </div>
        <Command class="work-download" label={words.download} keys="Ctrl+S" run={() => downloadCreation(project)}>
          <Icon name="save" />
        </Command>
        <Command label={words.share} worded run={() => setDialog('share')}>
          <Glyph name="share" />
        </Command>
        {playable && (
          <Command
            class="primary work-play"
            label={words.play}
            keys="Ctrl+Enter"
            worded
            disabled={!!fault}
            run={() => setDialog(playable())}
          >
            <Icon name="play" />
          </Command>
        )}
        <Command class="quiet" label={words.more} keys="?" run={() => setDialog('more')}>
          <Icon name="menu" />
        </Command>
      </header>
      {project.unstored && (
        <p class="work-warning row" role="alert">
          {words.unstored}
        </p>
      )}
      <div class="work-panes">
        <div class="work-picture">{children || <p class="empty muted">{words.noPreview}</p>}</div>
        <div class="work-text" ref={textPane} />
      </div>
      <div class="work-status" role="status" data-level={fault ? 'fault' : problem && 'warning'}>
        {line !== undefined && (
          <button type="button" class="button" onClick={goToProblem}>
            {words.line(line)}
          </button>
        )}
        <span lang={problem && 'en'}>
          {problem instanceof FileError ? problem.reason : (problem?.message ?? hint)}
          {!problem && shortcutHint && <span class="work-shortcuts"> {shortcutHint}</span>}
        </span>
      </div>
      {dialog === 'share' && <ShareDialog creation={project} isFaulty={!!fault} onClose={close} />}
      {dialog === 'more' && <MoreDialog project={project} onClose={close} />}
      {typeof dialog === 'object' && <Trial playable={dialog} onClose={close} />}
    </div>
  );
}
