import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { FORMATION_KEYS } from 'tamaya/stages';
import { SOURCE } from '../../../games/swarm/content/source.ts';
import { readStageSections } from '../../../games/swarm/stage/read.ts';
import { ATTACK_KEYS } from '../../../games/swarm/stage/read-boss.ts';
import { ITEM_KINDS, SCENERIES } from '../../../games/swarm/stage/stage.ts';
import { FORMS } from '../../../src/stages/formation.ts';
import { sectionsLanguage } from '../text/sections-language.ts';

const language = sectionsLanguage([
  [/^;.*/, 'comment'],
  [/^<\/?\w+|^\/?>/, 'tagName'],
  [/^"[^"]*"/, 'string'],
  [/^\w+=/, 'attributeName'],
  [/^[+-]?\d[\d.:]*/, 'number'],
  [/^[a-z][\w-]*/i, 'name'],
]);

const HALF_TYPED_TITLE = /^[ \t]*\[(?!.*\][ \t]*($|[;；])).*/gm;

/** The names of one kind that this text and the built-in files define. */
function defined(kind: 'pattern' | 'boss' | 'waves' | 'paths', text: string): string[] {
  const files = [{ name: '', text: text.replace(HALF_TYPED_TITLE, '') }, ...SOURCE.library, ...SOURCE.stages];
  return files
    .flatMap((file) => readStageSections(file).sections)
    .flatMap(({ title, fields }) => {
      const [word, name = ''] = title.text.split(/\s+/);
      if (word !== kind) return [];
      return kind === 'paths' ? fields.map(({ key }) => key.text) : name;
    });
}

function valuesOf(key: string, text: string): readonly string[] {
  if (/^(fire|limbs2?|tail)$/.test(key)) return ['none', ...defined('pattern', text), ...Object.keys(SOURCE.patterns)];
  if (key === 'path' || key === 'waves') return defined(key === 'path' ? 'paths' : key, text);
  const fixed: Record<string, readonly string[]> = {
    drop: ITEM_KINDS,
    form: FORMS,
    side: ['same', 'other', 'both'],
    scenery: SCENERIES,
    body: Object.keys(SOURCE.anatomy),
  };
  return Object.hasOwn(fixed, key) ? fixed[key]! : [];
}

/** What could be typed after the start of a line. */
function wordsAfter(start: string, section: string | undefined, text: string): readonly string[] {
  const key = /(\w+)=$|^(scenery|body):\s*$/.exec(start);
  if (key) return valuesOf(key[1] ?? key[2]!, text);
  const [time, first, second] = start.trim().split(/\s+/);
  if (section === 'boss') return time && !start.includes(':') ? ATTACK_KEYS.map((each) => `${each}=`) : [];
  if ((section !== 'timeline' && section !== 'waves') || !/^\+?\d/.test(time!)) return [];
  if (!first) return [...Object.keys(SOURCE.enemies), 'midboss', 'boss', 'scroll'];
  if (!second) return defined(first.endsWith('boss') ? 'boss' : 'paths', text);
  return [...FORMATION_KEYS, 'fire', 'drop'].map((each) => `${each}=`);
}

function complete(context: CompletionContext): CompletionResult | null {
  const { doc } = context.state;
  const { from } = context.matchBefore(/[\w-]*/)!;
  const start = doc.sliceString(doc.lineAt(from).from, from);
  if (from === context.pos && !context.explicit && !start.endsWith('=')) return null;
  const section = [...doc.sliceString(0, from).matchAll(/^\s*\[(\w+)/gm)].at(-1)?.[1];
  return { from, options: [...new Set(wordsAfter(start, section, doc.toString()))].map((label) => ({ label })) };
}

/** Lights the line of that number, or with 0 none. */
export const lightLine = StateEffect.define<number>();

const litLine = StateField.define({
  create: () => Decoration.none,
  update(lit, { effects, changes, state: { doc } }) {
    const effect = effects.find((each) => each.is(lightLine));
    if (!effect) return lit.map(changes);
    return effect.value > 0 && effect.value <= doc.lines
      ? Decoration.set(Decoration.line({ class: 'cm-now' }).range(doc.line(effect.value).from))
      : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** `.swarm` files for CodeMirror. */
export const swarmLanguage: Extension = [language, language.data.of({ autocomplete: complete }), litLine];
