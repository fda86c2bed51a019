import { FileError, type TextFile } from 'tamaya';
import { compilePattern, type Pattern } from 'tamaya/patterns';
import { readPath } from 'tamaya/stages';
import { checkVersion, readChoice, readFields, readSections, type Section, type Span } from 'tamaya/text';
import { readBoss, readName } from './read-boss.ts';
import { type Reader, readStageTimeline, readWaves } from './read-waves.ts';
import { SCENERIES, type Stage } from './stage.ts';

const FORMAT_VERSION = 1;
const MAX_CHARACTERS = 1_000_000;
const MAX_DEFINITIONS = 500;
const MAX_PATH_TICKS = 4 * 60 * 60 * 60;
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
function readInlinePattern(title: Span, lines: readonly string[]): Pattern {
  const xml = lines.map((line) => line.replace(/^\s*;.*/, '')).join('\n');
  if (xml.trim() === '') throw new FileError(title, 'Put the BulletML of this pattern under its title.');
  const undeclared = xml.replace(/<\?xml\s[^>]*>/, (declaration) => declaration.replace(/./g, ' '));
  return compilePattern('\n'.repeat(title.line) + undeclared, title.file);
}

/** Returns a function that puts one of a file's definitions in a table, in place of any from another file. */
function definer(): <Value>(table: Map<string, Value>, id: Span, value: Value) => void {
  const own: { table: unknown; id: Span }[] = [];
  return (table, id, value) => {
    const alike = (name: string): boolean => name.toLowerCase() === id.text.toLowerCase();
    const twin = own.find((other) => other.table === table && alike(other.id.text));
    if (twin) throw new FileError(id, `"${id.text}" is already on line ${twin.id.line}. Keep only one of them.`);
    if (own.push({ table, id }) > MAX_DEFINITIONS)
      throw new FileError(id, `A file may define at most ${MAX_DEFINITIONS} things.`);
    table.set([...table.keys()].find(alike) ?? id.text, value);
  };
}

/** Adds a file's paths, patterns, waves and bosses to `reader.names`. */
function readParts(file: TextFile, parts: readonly Part[], reader: Reader): void {
  const { names, cast } = reader;
  const define = definer();
  const timelines = new Map<string, Section>();
  const lines = file.text.split(/\r\n?|\n/);
  for (const { kind, id, section, end } of parts) {
    if (kind === 'timeline') define(timelines, id, section);
    else if (kind === 'waves') define(names.waves, id, readWaves(section, reader));
    else if (kind === 'boss') define(names.bosses, id, readBoss(section, id, names));
    else if (kind === 'pattern') {
      const key = `${id.text} ${Object.keys(cast.patterns).length}`;
      define(names.patterns, id, key);
      cast.patterns[key] = readInlinePattern(id, lines.slice(id.line, end && end - 1));
    } else {
      if (section.rows[0]) throw new FileError(section.rows[0], 'Write a path on one line, as in swoop: 40,-10 120,90');
      for (const { key, value } of section.fields) {
        const path = readPath(value);
        cast.pathTicks += path.x.length;
        if (cast.pathTicks > MAX_PATH_TICKS)
          throw new FileError(key, 'All the paths together may take at most 4 hours.');
        define(names.paths, key, path);
      }
    }
  }
}

/** A comment may follow anything, so it is cut first. BulletML has semicolons of its own, and is read from the uncut text. */
export function readStageSections({ name, text }: TextFile): { header: Section; sections: Section[] } {
  return readSections({ name, text: text.replace(/[;；].*/g, '') });
}

/** Reads a file for its definitions alone, and returns what else it holds. */
export function readDefinitions(file: TextFile, reader: Reader): { header: Section; timeline?: Section } {
  if (file.text.length > MAX_CHARACTERS) {
    throw new FileError({ file: file.name, line: 1 }, 'The file is longer than the limit of 1 million characters.');
  }
  const { header, sections } = readStageSections(file);
  checkVersion(header.fields.find(({ key }) => key.text.toLowerCase() === 'version')?.value, FORMAT_VERSION);
  if (header.rows[0])
    throw new FileError(header.rows[0], 'Put waves under a [timeline] title, and start comments with ";".');
  const parts = sections.map(toPart).sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  readParts(file, parts, reader);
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
