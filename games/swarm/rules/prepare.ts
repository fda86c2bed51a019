import { Barrage, compilePatterns } from 'tamaya/patterns';
import { extend, type Names } from '../stage/names.ts';
import { readDefinitions, readStage } from '../stage/read.ts';
import type { Reader } from '../stage/read-waves.ts';
import type { Cast } from '../stage/stage.ts';
import { checkSource } from './check.ts';
import type { Content, Source } from './state.ts';

/** Reads all that stages may refer to. */
export function readLibrary(source: Source): Reader {
  const cast: Cast = { spawns: [], bosses: [], pathTicks: 0, patterns: { ...compilePatterns(source.patterns) } };
  const names: Names = {
    enemies: new Map(Object.entries(source.enemies)),
    bodies: new Map(Object.entries(source.anatomy)),
    patterns: new Map([['none', undefined], ...Object.keys(cast.patterns).map((name) => [name, name] as const)]),
    paths: new Map(),
    waves: new Map(),
    bosses: new Map(),
  };
  const reader = { names, cast, timing: source.tuning.boss };
  for (const file of source.library) readDefinitions(file, reader);
  return reader;
}

/** Checks content, which may have come from anyone's replay file, and reads its stages. */
export function prepare(source: Source): Content {
  checkSource(source);
  const { tuning, ships, bullets } = source;
  const library = readLibrary(source);
  const stages = source.stages.map((file) => readStage(file, { ...library, names: extend(library.names) }));
  // A barrage refuses a pattern that names an unknown bullet style.
  new Barrage(bullets, library.cast.patterns);
  return { ...tuning, ...library.cast, ships, bullets, stages };
}
