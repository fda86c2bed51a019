import type { Path } from 'tamaya/stages';
import type { Anatomy } from '../content/anatomy.ts';
import type { EnemyKind } from '../content/enemies.ts';
import type { BossPlan, Cue } from './stage.ts';

/** A boss as its section describes it. The timeline says whether it is a midboss. */
export type BossDesign = Pick<BossPlan, 'name' | 'body' | 'anatomy' | 'limbHealth' | 'tail' | 'attacks'>;

/** All that a stage file can refer to. A file's own definitions are added to these, and replace any of the same name. */
export interface Names {
  readonly enemies: ReadonlyMap<string, EnemyKind>;
  readonly bodies: ReadonlyMap<string, Anatomy>;
  readonly paths: Map<string, Path>;
  /** Each pattern's key in the `Cast`. `none` is always here, for holding fire. */
  readonly patterns: Map<string, string | undefined>;
  readonly waves: Map<string, readonly Cue[]>;
  readonly bosses: Map<string, BossDesign>;
}

/** A copy that a file can add to without other stages seeing it. */
export function extend(names: Names): Names {
  const { paths, patterns, waves, bosses } = names;
  return {
    ...names,
    paths: new Map(paths),
    patterns: new Map(patterns),
    waves: new Map(waves),
    bosses: new Map(bosses),
  };
}
