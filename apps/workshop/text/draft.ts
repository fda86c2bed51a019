import { indentWithTab, isolateHistory } from '@codemirror/commands';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, type Extension, Prec, Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { useLayoutEffect, useState } from 'preact/hooks';
import { clamp, FileError } from 'tamaya';
import type { Project } from '../../arcade/saves/projects.ts';
import { useWatched, Watched } from '../../arcade/shell/watched.ts';
import { runShortcut } from '../bench/command.tsx';
import { Autosave } from '../projects/autosave.ts';
import { changesBetween } from './changes.ts';
import { theme } from './theme.ts';

const fromAnotherTab = Annotation.define<true>();

const pageManners = EditorView.domEventHandlers({
  // The page's own shortcuts come before the editor's.
  keydown(event) {
    runShortcut(event);
    return event.defaultPrevented;
  },
  // Left to itself, Chromium types over a selection with an inline style, which the security policy refuses.
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

/** A project being edited. Its text is the only state: tools rewrite that, so typing and painting share one history. */
export class Draft {
  readonly project: Autosave;
  readonly view: EditorView;
  /** A shadow root lets CodeMirror style itself under the site's security policy. */
  readonly #shadow = document.createElement('div').attachShadow({ mode: 'open' });
  /** Where the author last typed or put the cursor. Both count from 1. */
  readonly cursor = new Watched({ line: 0, column: 0 });

  constructor(project: Project, language: Extension) {
    const extensions = [
      Prec.highest(pageManners),
      EditorView.contentAttributes.of({ tabindex: '0' }),
      basicSetup,
      keymap.of([indentWithTab]),
      lintGutter(),
      theme,
      language,
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isOurs = docChanged && !transactions.some((each) => each.annotation(fromAnotherTab));
        if (isOurs) this.project.change({ text: state.doc.toString() });
        if (!transactions.some((each) => ['select', 'input', 'delete'].some((event) => each.isUserEvent(event))))
          return;
        const { head } = state.selection.main;
        const { number, from } = state.doc.lineAt(head);
        this.cursor.value = { line: number, column: head - from + 1 };
      }),
    ];
    this.view = new EditorView({
      doc: project.text,
      extensions,
      root: this.#shadow,
      parent: this.#shadow,
    });
    this.project = new Autosave({ ...project, text: this.view.state.doc.toString() });
  }

  get text(): string {
    return this.project.value.text;
  }

  /** Shows the text inside an element. */
  attach(element: HTMLElement): void {
    element.append(this.#shadow.host);
  }

  /** Names the text for screen readers. */
  describe(label: string): void {
    this.view.contentDOM.ariaLabel = label;
  }

  /** Replaces the text as one step of the history, and scrolls to the first difference. */
  rewrite(text: string): void {
    const changes = changesBetween(this.text, text);
    if (!changes[0]) return;
    const effects = EditorView.scrollIntoView(changes[0].from, { x: 'center', y: 'nearest' });
    this.view.dispatch({ changes, effects, annotations: isolateHistory.of('full') });
  }

  /** Call it with every `storage` event. */
  hear(event: StorageEvent): void {
    const before = this.text;
    this.project.hear(event);
    const annotations = [fromAnotherTab.of(true), Transaction.addToHistory.of(false)];
    if (this.text !== before) this.view.dispatch({ changes: changesBetween(before, this.text), annotations });
  }

  /** Underlines problems where they are. */
  mark(fault: Error | undefined, warnings: readonly Error[]): void {
    const { state } = this.view;
    const diagnostics = (fault ? [fault] : warnings).map((problem): Diagnostic => {
      const from = this.#offsetOf(problem);
      const [word] = /^<?\/?[^\s<>]*/.exec(state.sliceDoc(from, from + 40))!;
      const message = problem instanceof FileError ? problem.reason : problem.message;
      return { from, to: from + word.length, message, severity: fault ? 'error' : 'warning' };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** Scrolls a line to the middle, and leaves the cursor where it is. */
  reveal(line: number): void {
    const { from } = this.view.state.doc.line(line);
    this.view.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  }

  /** Puts the cursor at a problem. */
  goTo(problem: Error): void {
    this.view.dispatch({ selection: { anchor: this.#offsetOf(problem) }, scrollIntoView: true });
    this.view.focus();
  }

  #offsetOf(problem: Error): number {
    const { doc } = this.view.state;
    const { line = 1, column = 1 } = problem instanceof FileError ? problem : {};
    const { from, to } = doc.line(clamp(line, 1, doc.lines));
    return Math.min(from + column - 1, to);
  }
}

/** Opens a project for as long as the calling component is drawn, and draws that again at every change. */
export function useDraft(project: Project, language: Extension): Draft {
  const [draft] = useState(() => new Draft(project, language));
  useWatched(draft.project);
  useLayoutEffect(() => {
    const hear = (event: StorageEvent): void => draft.hear(event);
    addEventListener('storage', hear);
    return () => {
      removeEventListener('storage', hear);
      draft.view.destroy();
    };
  }, []);
  return draft;
}
