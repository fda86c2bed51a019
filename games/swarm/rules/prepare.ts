import { Barrage, compilePatterns } from 'tamaya/patterns';
import { extend, type Names } from '../stage/names.ts';
import { readDefinitions, readStage } from '../stage/read.ts';
import type { Cast } from '../stage/stage.ts';
import { checkSource } from './check.ts';
import type { Content, Source } from './state.ts';

/** Checks content, which may have come from anyone's replay file, and reads its stages. */
export function prepare(source: Source): Content {
  checkSource(source);
  const { tuning, ships, bullets } = source;
  const cast: Cast = { spawns: [], bosses: [], patterns: { ...compilePatterns(source.patterns) } };
  const names: Names = {
    enemies: new Map(Object.entries(source.enemies)),
    bodies: new Map(Object.entries(source.anatomy)),
    patterns: new Map([['none', undefined], ...Object.keys(cast.patterns).map((name) => [name, name] as const)]),
    paths: new Map(),
    waves: new Map(),
    bosses: new Map(),
  };
  for (const file of source.library) readDefinitions(file, { names, cast, timing: tuning.boss });
  const stages = source.stages.map((file) => readStage(file, { names: extend(names), cast, timing: tuning.boss }));
  // A barrage refuses a pattern that names an unknown bullet style.
  new Barrage(bullets, cast.patterns);
  return { ...tuning, ...cast, ships, bullets, stages };
}
