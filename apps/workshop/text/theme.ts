import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const frame = EditorView.theme(
  {
    '&': { height: '100%', fontSize: 'var(--code-size)', color: 'var(--paper)', background: '#0d0c28' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': {
      fontFamily: 'var(--mono)',
      lineHeight: 'var(--code-leading)',
      letterSpacing: 'var(--code-tracking)',
    },
    '.cm-gutters': { background: '#0d0c28', color: '#8d87bd', border: 'none' },
    '.cm-activeLine, .cm-activeLineGutter': { background: '#ffffff0d' },
    '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': { background: '#433e86' },
    '.cm-cursor': { borderLeft: '2px solid var(--gold)' },
    '.cm-tooltip, .cm-panels': { background: 'var(--raised)', border: '1px solid var(--line)' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--gold)', color: 'var(--night)' },
    '.cm-lintRange-error': { backgroundColor: '#ff5a3c44' },
    '.cm-lint-marker': { width: '0.8em', height: '0.8em' },
    '.cm-gutter-lint': { width: '1.1em' },
    '.cm-now': { background: '#5fe6ac22', boxShadow: 'inset 3px 0 var(--jade)' },
  },
  { dark: true },
);

const colours = HighlightStyle.define([
  { tag: tags.comment, color: '#9a94c8', fontStyle: 'italic' },
  { tag: tags.heading, color: 'var(--gold)', fontWeight: 'bold' },
  { tag: [tags.tagName, tags.propertyName], color: 'var(--sky)' },
  { tag: [tags.attributeName, tags.keyword], color: 'var(--sakura)' },
  { tag: [tags.attributeValue, tags.string], color: 'var(--jade)' },
  { tag: tags.number, color: 'var(--gold)' },
  { tag: [tags.angleBracket, tags.processingInstruction, tags.punctuation], color: '#827cb8' },
]);

/** CodeMirror in the site's colours. */
export const theme: Extension = [frame, syntaxHighlighting(colours)];
