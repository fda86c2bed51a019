import { XmlElement, XmlText } from '@rgrove/parse-xml';
import { FileError, placeAt, type TextFile } from '../../text/file-error.ts';
import { plainText } from '../../text/plain-text.ts';
import { xmlRoot } from '../../text/xml.ts';
import { type Element, MAX_NESTING, type Tree } from './element.ts';
import { FORMULA_TAGS, TAGS } from './grammar.ts';

const MAX_CHARACTERS = 1_000_000;
const TOO_DEEP = `Elements nest more than ${MAX_NESTING} deep.`;

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/**
 * libbulletml's parser lets pass `--` in a comment, and blank lines or comments before the declaration, so files have
 * them. Both become spaces, which keeps every position.
 */
function withoutRemarks(text: string): string {
  return text
    .replace(/<!--.*?(-->|$)/gs, (comment, end) => (end ? blank(comment) : comment))
    .replace(/^\s*<\?xml\s[^<>]*\?>/i, blank);
}

/** Editors curl the quotes around a value, and Japanese input and web pages have spaces that XML does not know. */
function withPlainMarks(text: string): string {
  return text.replace(/[\u00a0\u3000]/g, ' ').replace(/=[“”‘’]([^“”‘’"<>]*)[“”‘’"]/g, '="$1"');
}

/** An attribute or some text that means nothing where it stands. */
function strayIn(node: XmlElement, { text }: Element): string | undefined {
  const known = text === undefined ? /^label$|:|^xmlns$/i : /^type$|:|^xmlns$/i;
  const attribute = Object.keys(node.attributes).find((name) => !known.test(name));
  if (attribute) return `The attribute ${attribute}`;
  const hasText = text === undefined && node.children.some((child) => child instanceof XmlText && child.text.trim());
  return hasText ? 'Loose text' : undefined;
}

/** Reads BulletML text into a tree. The DOCTYPE is skipped: nothing is fetched and no entity is expanded. */
export function readBulletml(source: TextFile): Tree {
  const text = plainText(source);
  const faultAt = (offset: number, reason: string): FileError =>
    new FileError(placeAt(source.name, text, offset), reason);
  if (text.length > MAX_CHARACTERS) throw faultAt(0, 'The file is longer than the limit of 1 million characters.');

  const top = xmlRoot(withPlainMarks(withoutRemarks(text)), faultAt, TOO_DEEP);
  const prefix = top.name.slice(0, top.name.indexOf(':') + 1);
  const tags = new Map(TAGS.map((tag) => [(prefix + tag).toLowerCase(), tag]));
  if (tags.get(top.name.toLowerCase()) !== 'bulletml') {
    throw faultAt(top.start, `A pattern starts with <bulletml>, not <${top.name}>.`);
  }
  const nodes = new Map<Element, XmlElement>();
  const ignored = new Map<Element, string>();
  const convert = (node: XmlElement, depth: number): Element => {
    const tag = tags.get(node.name.toLowerCase());
    if (!tag) {
      const advice = node.name.includes(':')
        ? "It is another runner's extension."
        : `BulletML has: ${TAGS.join(', ')}.`;
      throw faultAt(node.start, `The element <${node.name}> is not supported. ${advice}`);
    }
    if (depth > MAX_NESTING) throw faultAt(node.start, TOO_DEEP);
    const attribute = (wanted: string): string | undefined =>
      Object.entries(node.attributes).find(([name]) => name.toLowerCase() === wanted)?.[1];
    const element = {
      tag,
      label: attribute('label')?.normalize('NFKC').trim(),
      type: attribute('type')?.normalize('NFKC').trim().toLowerCase(),
      children: node.children.filter((child) => child instanceof XmlElement).map((child) => convert(child, depth + 1)),
      text: FORMULA_TAGS.includes(tag) ? node.text : undefined,
    };
    nodes.set(element, node);
    const stray = depth > 0 && strayIn(node, element);
    if (stray) ignored.set(element, `${stray} has no effect in <${tag}>.`);
    return element;
  };
  return {
    root: convert(top, 0),
    built: false,
    ignored,
    fault(element, reason, character) {
      const node = nodes.get(element)!;
      const words = node.children.find((child) => child instanceof XmlText);
      return faultAt(words && character !== undefined ? words.start + character : node.start, reason);
    },
  };
}
