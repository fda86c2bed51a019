import { StreamLanguage } from '@codemirror/language';

/** Colours a file of `[sections]`. In its other rows, each of `tokens` is tried in turn and names a highlight tag. */
export function sectionsLanguage(tokens: readonly (readonly [RegExp, string])[]): StreamLanguage<unknown> {
  return StreamLanguage.define({
    languageData: { commentTokens: { line: ';' } },
    token(stream) {
      if (stream.sol()) {
        if (stream.match(/^\s*;.*/)) return 'comment';
        if (stream.match(/^\s*\[.*/)) return 'heading';
        if (stream.match(/^\s*(?:\S|\p{L}[\w-]*):(?!\d\d)/u)) return 'propertyName';
      }
      const found = tokens.find(([pattern]) => stream.match(pattern));
      if (!found) stream.next();
      return found?.[1] ?? null;
    },
  });
}
