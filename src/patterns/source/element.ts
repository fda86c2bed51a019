import { FileError } from '../../text/file-error.ts';

/** A node of a pattern's tree. The BulletML reader and the builder both make these, and JSON can hold them. */
export interface Element {
  readonly tag: string;
  readonly label?: string;
  readonly type?: string;
  /** The formula, in an element that holds one. */
  readonly text?: string;
  readonly children?: readonly Element[];
}

/** A pattern's tree, with what is needed to say where a fault in it is. */
export interface Tree {
  readonly root: Element;
  /** Whether the builder's additions to BulletML are allowed. */
  readonly built: boolean;
  /** What the reader passed over in an element, in words for a warning. */
  readonly ignored: ReadonlyMap<Element, string>;
  /** An error at an element, or at a character of its formula. */
  fault(element: Element, reason: string, character?: number): FileError;
}

/** How deep elements, references and brackets may each nest. */
export const MAX_NESTING = 200;
const MAX_BUILT_ELEMENTS = 100_000;

const NONE: readonly Element[] = [];

export const childrenOf = (element: Element): readonly Element[] => element.children ?? NONE;

export const childOf = (element: Element, tag: string): Element | undefined =>
  childrenOf(element).find((child) => child.tag === tag);

/** Checks the shape of what the builder made, which may have been through a replay file since. */
export function readBuilt(file: string, root: unknown): Tree {
  const fault = (reason: string): FileError => new FileError({ file }, reason);
  let elements = 0;
  const check = (node: unknown, depth: number): void => {
    const { tag, label = '', type = '', text = '', children = NONE } = (node ?? {}) as Record<string, unknown>;
    const sound = [tag, label, type, text].every((field) => typeof field === 'string') && Array.isArray(children);
    if (!sound || (depth === 0) !== (tag === 'bulletml') || (tag as string).endsWith('Ref')) {
      throw fault('This is not a pattern. Give BulletML text, or what pattern() returns.');
    }
    if (depth > MAX_NESTING) throw fault(`Steps nest more than ${MAX_NESTING} deep.`);
    if (++elements > MAX_BUILT_ELEMENTS) throw fault('The pattern has more than 100,000 parts. Use repeat().');
    for (const child of children) check(child, depth + 1);
  };
  check(root, 0);
  return {
    root: root as Element,
    built: true,
    ignored: new Map(),
    fault: ({ text }, reason) => fault(text === undefined ? reason : `In "${text.slice(0, 60)}": ${reason}`),
  };
}
