import type { Options } from 'tamaya';
import { SOURCE } from './content/source.ts';
import { prepare } from './rules/prepare.ts';

/** Somewhere to start a practice run. */
export interface PracticePoint {
  name: string;
  /** The name of its stage. */
  group: string;
  options: Options;
}

/** Each stage, followed by each attack of its midboss and its boss. */
export const PRACTICE_POINTS: readonly PracticePoint[] = prepare(SOURCE).stages.flatMap(
  ({ name: group, attacks }, index) => [
    { name: `Stage ${index + 1}`, group, options: { stage: index + 1 } },
    ...attacks.map(({ boss, index: attack }, number) => ({
      name: `${boss.name}: ${boss.attacks[attack]!.name}`,
      group,
      options: { stage: index + 1, attack: number + 1 },
    })),
  ],
);
