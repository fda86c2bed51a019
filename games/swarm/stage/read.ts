import {
  checkVersion,
  FileError,
  readChoice,
  readFields,
  readPath,
  readSections,
  type Section,
  type Span,
  type TextFile,
} from 'tamaya';
import { compilePattern, type Pattern } from 'tamaya/patterns';
import { readBoss, readName } from './read-boss.ts';
import { type Reader, readStageTimeline, readWaves } from './read-waves.ts';
import { SCENERIES, type Stage } from './stage.ts';

const FORMAT_VERSION = 1;
const MOST_CHARACTERS = 1_000_000;
const MOST_DEFINITIONS = 500;
/** In the order that they are read, since each may refer to those before it. */
const KINDS = ['paths', 'pattern', 'waves', 'boss', 'timeline'] as const;

interface Part {
  kind: (typeof KINDS)[number];
  /** The name after the kind, as in `[boss mantis]`. */
  id: Span;
  section: Section;
  /** The line on which the next section starts. */
  end: number | undefined;
}

function toPart(section: Section, index: number, all: readonly Section[]): Part {
  const { title } = section;
  const [word = '', ...rest] = title.text.split(/\s+/);
  const kind = readChoice({ ...title, text: word }, 'section', KINDS);
  const named = kind !== 'paths' && kind !== 'timeline';
  if (rest.length !== (named ? 1 : 0)) {
    throw new FileError(title, `Write this title as ${named ? `[${kind} NAME], with a one-word name` : `[${kind}]`}.`);
  }
  return { kind, id: { ...title, text: rest[0] ?? kind }, section, end: all[index + 1]?.title.line };
}

/** Blank lines go in front, so that errors have the file's line numbers. Nothing may precede an XML declaration. */
function readInlinePattern(title: Span, xml: string): Pattern {
  if (xml.trim() === '') throw new FileError(title, 'Put the BulletML of this pattern under its title.');
  const undeclared = xml.replace(/<\?xml\s[^>]*>/, (declaration) => declaration.replace(/./g, ' '));
  return compilePattern('\n'.repeat(title.line) + undeclared, title.file);
}

/** Adds a file's paths, patterns, waves and bosses to `reader.names`. */
function define(file: TextFile, parts: readonly Part[], reader: Reader): void {
  const { names, cast } = reader;
  const lines = new Map<string, number>();
  const claim = (kind: string, id: Span): string => {
    const key = `${kind} ${id.text.toLowerCase()}`;
    if (lines.has(key)) throw new FileError(id, `"${id.text}" is already on line ${lines.get(key)}. Keep only one.`);
    if (lines.size >= MOST_DEFINITIONS)
      throw new FileError(id, `A file may define at most ${MOST_DEFINITIONS} things.`);
    lines.set(key, id.line);
    return id.text;
  };
  let text: string[] | undefined;
  for (const { kind, id, section, end } of parts) {
    if (kind === 'paths') {
      if (section.rows[0]) throw new FileError(section.rows[0], 'Write a path on one line, as in swoop: 40,-10 120,90');
      for (const { key, value } of section.fields) names.paths.set(claim(kind, key), readPath(value));
      continue;
    }
    const name = claim(kind, id);
    if (kind === 'waves') names.waves.set(name, readWaves(section, reader));
    else if (kind === 'boss') names.bosses.set(name, readBoss(section, id, names));
    else if (kind === 'pattern') {
      text ??= file.text.split(/\r\n?|\n/);
      const xml = text.slice(id.line, end && end - 1).map((line) => line.replace(/^\s*;.*/, ''));
      const key = `${name} ${Object.keys(cast.patterns).length}`;
      cast.patterns[key] = readInlinePattern(id, xml.join('\n'));
      names.patterns.set(name, key);
    }
  }
}

/** Reads a file for its definitions alone, and returns what else it holds. */
export function readDefinitions(file: TextFile, reader: Reader): { header: Section; timeline?: Section } {
  if (file.text.length > MOST_CHARACTERS) {
    throw new FileError({ file: file.name, line: 1 }, 'The file is longer than the limit of 1 million characters.');
  }
  const { header, sections } = readSections(file);
  checkVersion(header.fields.find(({ key }) => key.text.toLowerCase() === 'version')?.value, FORMAT_VERSION);
  if (header.rows[0])
    throw new FileError(header.rows[0], 'Put waves under a [timeline] title, and start comments with ";".');
  const parts = sections.map(toPart).sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  define(file, parts, reader);
  return { header, timeline: parts.find(({ kind }) => kind === 'timeline')?.section };
}

/** Reads a `.swarm` file as a stage. */
export function readStage(file: TextFile, reader: Reader): Stage {
  const { header, timeline } = readDefinitions(file, reader);
  const { name, scenery } = readFields(header.fields, ['version', 'name', 'scenery']);
  const cues = timeline ? readStageTimeline(timeline, reader) : [];
  if (cues.length === 0) {
    throw new FileError(
      (timeline ?? header).title,
      'A stage needs a [timeline] with a line such as: 1 gnat hook count=5',
    );
  }
  const attacks = cues.flatMap((cue) => {
    const boss = cue.kind === 'boss' ? reader.cast.bosses[cue.boss] : undefined;
    return boss?.attacks.map((_, index) => ({ tick: cue.tick, boss, index })) ?? [];
  });
  return {
    name: name ? readName(name) : 'Untitled',
    scenery: scenery ? readChoice(scenery, 'scenery', SCENERIES) : SCENERIES[0],
    cues,
    attacks,
  };
}
