import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import type { FileError } from './file-error.ts';

/** The parser counts characters, and an emoji is two units of a string. */
function offsetOf(text: string, characters: number): number {
  let offset = 0;
  for (let seen = 0; seen < characters; seen++) offset += text.codePointAt(offset)! > 0xffff ? 2 : 1;
  return offset;
}

/** The root element, with offsets. `tooDeep` is the reason to give for nesting that the parser cannot follow. */
export function xmlRoot(
  xml: string,
  faultAt: (offset: number, reason: string) => FileError,
  tooDeep: string,
): XmlElement {
  try {
    return parseXml(xml, { includeOffsets: true }).root!;
  } catch (error) {
    // The parser recurses, so its only other failure is running out of stack.
    if (!(error instanceof XmlError)) throw faultAt(0, tooDeep);
    throw faultAt(
      offsetOf(xml, error.pos),
      `The XML is broken. ${error.message.replace(/ \(line \d+, column.*/s, '')}.`,
    );
  }
}
