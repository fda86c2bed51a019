import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { type Rolldown, transformWithOxc } from 'vite';
import { FileError, type Place } from '../../text/file-error.ts';
import { ENGINE, exportsOf } from './engine.ts';
import { originOf, shortPath } from './places.ts';

type Fault = Rolldown.RolldownLog;

/** Only a syntax error is found before the types are stripped. The rest come with positions in the stripped code. */
async function placeOf({ code, loc }: Fault, path: string): Promise<Place> {
  const file = shortPath(path);
  if (!loc) return { file };
  const place = { line: loc.line, column: loc.column + 1 };
  if (code === 'PLUGIN_ERROR' || !/\.m?ts$/.test(path)) return { ...place, file };
  const { map } = await transformWithOxc(readFileSync(path, 'utf8'), path, { sourcemap: true });
  return { ...originOf(map!, place.line, place.column), file };
}

async function missingExport(name: string, exporter: string): Promise<string> {
  const module = exporter.startsWith('\0') ? exporter.slice(1) : shortPath(exporter);
  const fault = `"${module}" does not export "${name}".`;
  for (const other of ENGINE.keys()) {
    if ((await exportsOf(other)).includes(name)) return `${fault} Import it from "${other}".`;
  }
  return `${fault} Check its spelling, and that its declaration starts with "export".`;
}

function reasonFor({ code, message, exporter = '', id = '' }: Fault): string | Promise<string> {
  const headline = stripVTControlCharacters(message)
    .replace(/^\[.*?\] /, '')
    .split('\n')[0]!;
  if (code === 'MISSING_EXPORT') return missingExport(headline.split('"')[1]!, exporter);
  if (code === 'UNRESOLVED_IMPORT') {
    const advice = /^tamaya\//.test(exporter)
      ? `The engine's modules are ${[...ENGINE.keys()].join(', ')}.`
      : 'Check its spelling. Start the path of your own file with "./", or install the package.';
    return `Cannot find "${exporter}". ${advice}`;
  }
  if (code === 'PARSE_ERROR' && !/\.m?[jt]s$/.test(id)) {
    return 'This file was imported as code. To import its text, end its name with "?raw" in the import.';
  }
  return headline;
}

/** The first of the bundler's complaints, as one line that starts with its place in the maker's own file. */
export async function buildFault(error: Fault & { errors?: Fault[] }, entry: string): Promise<FileError> {
  const fault = error.errors?.[0] ?? error;
  if (fault instanceof FileError) return fault;
  return new FileError(await placeOf(fault, fault.id ?? entry), await reasonFor(fault));
}
