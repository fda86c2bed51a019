import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from '@codemirror/autocomplete';
import { type ElementSpec, xml, xmlLanguage } from '@codemirror/lang-xml';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { previewLabels } from '../../../src/patterns/preview-styles.ts';
import { childTags, FORMULA_TAGS, TAGS, TYPES } from '../../../src/patterns/source/grammar.ts';
import { usePatternWords } from './words.ts';

/** `#{…}` marks a place that Tab stops at. */
const SNIPPETS = {
  fire: '<fire>\n\t<direction type="aim">#{degrees}</direction>\n\t<speed>#{speed}</speed>\n\t<bullet/>\n</fire>',
  repeat: '<repeat>\n\t<times>#{times}</times>\n\t<action>\n\t\t#{}\n\t</action>\n</repeat>',
  wait: '<wait>#{ticks}</wait>',
  changeSpeed: '<changeSpeed><speed>#{speed}</speed><term>#{ticks}</term></changeSpeed>',
  changeDirection:
    '<changeDirection><direction type="aim">#{degrees}</direction><term>#{ticks}</term></changeDirection>',
};

const elements = TAGS.map((name): ElementSpec => {
  const isLabelled = /^(action|fire|bullet)(Ref)?$/.test(name);
  const isTyped = FORMULA_TAGS.slice(0, 4).includes(name);
  const attributes = isLabelled ? [{ name: 'label' }] : isTyped ? [{ name: 'type', values: TYPES }] : [];
  return { name, top: name === 'bulletml', children: childTags(name), attributes };
});

/** What the XML schema cannot know: labels, the variables of a formula, and whole commands. */
function complete(context: CompletionContext): CompletionResult | null {
  const words = usePatternWords.now();
  const offer = (typed: RegExp, options: Completion[]): CompletionResult => ({
    from: context.matchBefore(typed)!.from,
    options,
  });
  const [, kind, isReference] =
    /<(action|fire|bullet)(Ref)?/.exec(context.matchBefore(/<\w+\s+label="[^"]*/)?.text ?? '') ?? [];
  if (kind) {
    const defined = context.state.doc.toString().matchAll(new RegExp(`<${kind}\\s+label="([^"]+)"`, 'g'));
    const labels = isReference ? [...defined].map((match) => match[1]!) : kind === 'bullet' ? previewLabels() : ['top'];
    return offer(
      /[^"]*/,
      [...new Set(labels)].map((label) => ({ label })),
    );
  }
  if (context.matchBefore(/\$\w*/)) {
    return offer(
      /\$\w*/,
      Object.entries(words.variables).map(([label, detail]) => ({ label, detail })),
    );
  }
  if (!context.matchBefore(context.explicit ? /^\s*[a-z]*/i : /^\s*[a-z]+/i)) return null;
  const commands = Object.entries(SNIPPETS).map(([label, template]) =>
    snippetCompletion(template, { label, detail: words.commands[label as 'fire'] }),
  );
  return offer(/\w*/, commands);
}

/** BulletML for CodeMirror, with completion from the same grammar that checks it. */
export const bulletml: Extension = [
  xml({ elements }),
  xmlLanguage.data.of({ autocomplete: complete }),
  EditorView.lineWrapping,
];
