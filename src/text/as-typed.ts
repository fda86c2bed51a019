/** What smart punctuation makes of a key, and the marks with no width that come along with pasted text. */
const SMART = { '‘': "'", '’': "'", '“': '"', '”': '"', '−': '-', '—': '--', '\u200b': '', '\u2060': '', '\ufeff': '' };
/** What Japanese input makes of a key. Between Japanese words, these stand for themselves. */
const KANA_MODE = { ー: '-', '。': '.', '、': ',', '・': '/', '「': '[', '」': ']', '¥': '\\' };
const JAPANESE_LETTER = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const NOT_ASCII = /[^\0-\x7f]/g;

/** A line with the keys that its writer pressed, in place of what an editor or an input method made of them. */
export function asTyped(line: string): string {
  if (line.search(NOT_ASCII) < 0) return line;
  const narrow = line.normalize('NFKC');
  const keys: Record<string, string> = JAPANESE_LETTER.test(narrow) ? SMART : { ...SMART, ...KANA_MODE };
  return narrow.replace(/^(\s*)「(.*)」\s*$/, '$1[$2]').replace(NOT_ASCII, (mark) => keys[mark] ?? mark);
}

/** The same for spellings of a word that differ only in letter case, full-width characters or the spaces around it. */
export function foldWord(word: unknown): string {
  return String(word).normalize('NFKC').trim().toLowerCase();
}
