import type { Random } from 'tamaya';

/** Bytes as one character each, so that the same edits work on text and on binary files. */
type Edit = (file: string, random: Random) => string;

const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

const SCRAPS = [...'[]{}<>():;,.=-+*/|#$&"\'\\ \t\r\n\0\x1a', 'é', '０', '　', '“', '😀', '\uFEFF', '\n\n', '\n[x]\n'];
const NUMBERS = '0 -0 -1 1 2 0.5 1e-9 0.0001 99 255 256 1000 65536 2147483648 4294967295 1e308 1e999'.split(' ');
const WORDS = ['', '__proto__', 'constructor', 'toString', 'length', 'null', 'true', '[]', '{}', '""', 'x'.repeat(300)];
/** A binary file is mostly samples or pixels, so its header gets more than its share of edits. */
const HEADER_BYTES = 64;
const NUMBER = /-?\d+(\.\d+)?/g;
const WORD = /[A-Za-z][\w-]*/g;
const VALUE = /"[^"\n]*"|\[[^[\]]*\]|\{[^{}]*\}|<[^<>]*\/>|<(\w+)[^<>]*>[^<>]*<\/\1>/g;
const LINE = /^.*\n/gm;

const anywhere =
  (change: (span: string, random: Random) => string): Edit =>
  (file, random) => {
    const from = random.integer(0, random.chance(0.2) ? Math.min(file.length, HEADER_BYTES) : file.length);
    const to = from + random.pick([0, 1, 1, 1, 2, 4, 30]);
    return file.slice(0, from) + change(file.slice(from, to), random) + file.slice(to);
  };

/** Changes one match of `pattern`. `another` is a second match, so that the result often still makes sense. */
const oneOf =
  (pattern: RegExp, change: (found: string, another: string, random: Random) => string): Edit =>
  (file, random) => {
    const matches = [...file.matchAll(pattern)];
    if (matches.length === 0) return file;
    const { 0: found, index } = random.pick(matches);
    return file.slice(0, index) + change(found, random.pick(matches)[0], random) + file.slice(index + found.length);
  };

const EDITS: readonly Edit[] = [
  anywhere(() => ''),
  anywhere((span, random) => span.repeat(random.pick([2, 3, 100]))),
  anywhere((_, random) => asBytes(random.pick(SCRAPS))),
  anywhere((span, random) =>
    span.replace(/./s, () => String.fromCharCode(random.pick([0, 255, random.integer(0, 255)]))),
  ),
  (file, random) => anywhere(() => file.charAt(random.integer(0, file.length)))(file, random),
  oneOf(NUMBER, (_, __, random) => random.pick(NUMBERS)),
  oneOf(NUMBER, (found, _, random) => String(Number(found) * random.pick([-1, 0.1, 2, 10, 1000]))),
  oneOf(WORD, (_, another) => another),
  oneOf(WORD, (_, __, random) => random.pick(WORDS)),
  oneOf(VALUE, (found, another, random) => random.pick([another, found + another, random.pick(WORDS)])),
  oneOf(LINE, (found, another, random) => random.pick(['', another, found + another, found.repeat(50)])),
  (file, random) => (random.chance(0.3) ? file.slice(0, random.integer(0, file.length)) : file),
];

/** A file after a few slips, cuts and swaps. It always differs from the original. */
export function mutate(original: Uint8Array, random: Random): Buffer<ArrayBuffer> {
  const before = Buffer.from(original).toString('latin1');
  let after = before;
  for (let edits = random.pick([1, 1, 1, 2, 4]); edits > 0 || after === before; edits--) {
    after = random.pick(EDITS)(after, random);
  }
  return Buffer.from(after, 'latin1');
}
