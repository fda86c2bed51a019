import { unknownName } from '../../sim/unknown-name.ts';
import type { FileError } from '../../text/file-error.ts';
import { childOf, childrenOf, type Element, type Tree } from './element.ts';
import { parseFormula } from './formula.ts';

/** BulletML's elements that hold a formula. */
export const FORMULA_TAGS = ['direction', 'speed', 'horizontal', 'vertical', 'term', 'times', 'wait', 'param'];

/** Every element of BulletML 0.21. */
export const TAGS =
  /* @__PURE__ */ 'bulletml action actionRef fire fireRef bullet bulletRef repeat vanish accel changeDirection changeSpeed'
    .split(' ')
    .concat(FORMULA_TAGS);

/** What the builder may add to a `fire`, in the order that the instruction takes them. */
export const VOLLEY_TAGS = ['count', 'spread', 'ranks', 'speedStep', 'x', 'y'];

/** The values of a `type`, in the order of their codes. */
export const TYPES = ['aim', 'absolute', 'relative', 'sequence'];

const COMMANDS = 'action* actionRef* fire* fireRef* repeat* loop* wait* vanish* accel* changeDirection* changeSpeed*';

/** The children of each element: `*` marks any number, `!` exactly one, and the rest at most one. */
const CHILDREN: Readonly<Record<string, string>> = {
  bulletml: 'action* fire* bullet*',
  action: COMMANDS,
  repeat: `times! ${COMMANDS}`,
  loop: `times ${COMMANDS}`,
  fire: 'direction speed bullet bulletRef count spread ranks speedStep x y',
  bullet: 'direction speed action* actionRef*',
  changeDirection: 'direction! term!',
  changeSpeed: 'speed! term!',
  accel: 'horizontal vertical term!',
  actionRef: 'param*',
  fireRef: 'param*',
  bulletRef: 'param*',
};

const childRules = (tag: string): string[] => (Object.hasOwn(CHILDREN, tag) ? CHILDREN[tag]!.split(' ') : []);

/** The elements of BulletML that may go directly inside one. */
export function childTags(tag: string): string[] {
  return TAGS.filter((child) => childRules(tag).some((rule) => rule.replace(/[*!]/, '') === child));
}

/** Past this many, more warnings would only hide the first. */
const MAX_WARNINGS = 20;

/** The commands that a `repeat` runs. As in libbulletml, they start at its action and go on to its end. */
export function loopBody(repeat: Element): readonly Element[] {
  const commands = childrenOf(repeat).filter(({ tag }) => tag !== 'times');
  const first = repeat.tag === 'repeat' && (childOf(repeat, 'action') ?? childOf(repeat, 'actionRef'));
  return first ? commands.slice(commands.indexOf(first)) : commands;
}

/** What a checked tree defines. */
export interface Outline {
  /** The actions that an emitter runs side by side. */
  tops: Element[];
  /** The element that a reference names, if there is one. */
  resolve(reference: Element): Element | undefined;
  unknownLabel(reference: Element): FileError;
  /** What has no effect and is probably a slip. Published files have such things, so they are not errors. */
  warnings: FileError[];
}

/** Checks every element and formula, whether or not it can ever run. */
export function outline({ root, fault, built, ignored }: Tree): Outline {
  const labelled: Record<string, Map<string, Element>> = { action: new Map(), fire: new Map(), bullet: new Map() };
  const tops: Element[] = [];
  const references: Element[] = [];
  const warnings: FileError[] = [];
  const warn = (element: Element, reason: string): void => {
    if (warnings.length < MAX_WARNINGS) warnings.push(fault(element, reason));
  };

  const checkChildren = (parent: Element): void => {
    const { tag } = parent;
    const rules = childRules(tag);
    const seen = new Set<string>();
    for (const child of childrenOf(parent)) {
      const rule = rules.find((candidate) => candidate.replace(/[*!]/, '') === child.tag);
      if (!rule && (built || rules.length === 0 || ['action', 'repeat'].includes(tag))) {
        throw fault(child, `<${child.tag}> cannot go directly inside <${tag}>.`);
      }
      if (!rule) warn(child, `<${child.tag}> has no effect directly inside <${tag}>.`);
      else if (seen.has(rule) && !rule.endsWith('*')) warn(child, `Only the first <${child.tag}> here has any effect.`);
      else seen.add(rule);
    }
    const missing = rules.find((rule) => rule.endsWith('!') && !seen.has(rule));
    if (missing) throw fault(parent, `<${tag}> needs a <${missing.slice(0, -1)}> inside it.`);
    if (tag === 'fire' && !seen.has('bullet') && !seen.has('bulletRef')) {
      throw fault(parent, '<fire> needs a <bullet> or a <bulletRef> inside it.');
    }
    const first = tag === 'repeat' && childrenOf(parent).find((child) => child.tag !== 'times');
    if (first && first !== loopBody(parent)[0]) warn(first, `<${first.tag}> has no effect before a repeat's action.`);
  };

  const visit = (element: Element): void => {
    const { tag, label, type } = element;
    if (ignored.has(element)) warn(element, ignored.get(element)!);
    if (label !== undefined && Object.hasOwn(labelled, tag)) {
      // Labels in another encoding all read as the replacement character, so two different ones may look the same.
      if (label.includes('\uFFFD') && labelled[tag]!.has(label)) {
        throw fault(element, 'This label is not UTF-8 text. Save the file with the encoding UTF-8.');
      }
      labelled[tag]!.set(label, element);
    }
    if (tag === 'action' && label?.startsWith('top')) tops.push(element);
    if (tag.endsWith('Ref')) {
      if (label === undefined) throw fault(element, `<${tag}> needs a label, as in <${tag} label="name"/>.`);
      references.push(element);
    }
    checkChildren(element);
    if (FORMULA_TAGS.includes(tag) || VOLLEY_TAGS.includes(tag)) {
      if (type && !TYPES.includes(type)) throw fault(element, unknownName('type', type, TYPES));
      parseFormula(element.text ?? '', built, (reason, character) => fault(element, reason, character));
    }
    childrenOf(element).forEach(visit);
  };
  visit(root);

  const kindOf = (reference: Element): string => reference.tag.slice(0, -'Ref'.length);
  const resolve = (reference: Element): Element | undefined => labelled[kindOf(reference)]!.get(reference.label!);
  const unknownLabel = (reference: Element): FileError =>
    fault(
      reference,
      unknownName(`${kindOf(reference)} label`, reference.label, [...labelled[kindOf(reference)]!.keys()]),
    );
  for (const reference of references) {
    if (!resolve(reference) && warnings.length < MAX_WARNINGS) warnings.push(unknownLabel(reference));
  }
  if (tops.length === 0) warn(root, 'No action has a label that starts with "top", so this pattern fires nothing.');
  return { tops, resolve, unknownLabel, warnings };
}
