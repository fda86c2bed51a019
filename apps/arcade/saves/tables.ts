import type { Options } from 'tamaya';
import { bestFirst } from '../../../src/browser/saves/best-first.ts';
import type { Run } from './run.ts';

/** The options that split a game's scores into tables. The others, such as the ship, compete with each other. */
const DIVIDERS = ['mode', 'difficulty', 'players'];

export const TABLE_LENGTH = 10;

type Entrant = Pick<Run, 'game' | 'kind' | 'options' | 'seed'>;

export const isDaily = (options: Options): boolean => options.mode === 'daily';

/** The seed that everyone shares today: the UTC date, as in 20270104. */
export const dailySeed = (): number => Number(new Date().toISOString().slice(0, 10).replaceAll('-', ''));

/** The options that every run in this one's table has. */
function dividersOf({ options }: Entrant): Options {
  return Object.fromEntries(DIVIDERS.flatMap((name) => (name in options ? [[name, options[name]!]] : [])));
}

function tableKey(run: Entrant): string {
  return JSON.stringify([run.game, run.kind, isDaily(run.options) && run.seed, dividersOf(run)]);
}

/** Of runs that tie, the earlier keeps its place. */
const ranked = (runs: readonly Run[]): Run[] => runs.toSorted((a, b) => bestFirst(a, b) || a.date - b.date);

/** Every run that competes with this one, best first. */
export function tableOf(runs: readonly Run[], entrant: Entrant): Run[] {
  const key = tableKey(entrant);
  return ranked(runs.filter((run) => run.game === entrant.game && tableKey(run) === key));
}

/** The runs sorted into tables, each best first. Daily tables come last, and otherwise the order of `runs` holds. */
export function tablesOf(runs: readonly Run[]): Run[][] {
  const tables = new Map<string, Run[]>();
  for (const run of runs) {
    const key = tableKey(run);
    if (!tables.get(key)?.push(run)) tables.set(key, [run]);
  }
  return [...tables.values()].map(ranked).sort(([a], [b]) => +isDaily(a!.options) - +isDaily(b!.options));
}
