import type { TextFile } from 'tamaya';
import type { Source } from '../rules/state.ts';
import { anatomy } from './anatomy.ts';
import { BULLETS } from './bullets.ts';
import { ENEMIES } from './enemies.ts';
import { ENEMY_PATTERNS } from './patterns/enemies.ts';
import { FOREST_PATTERNS } from './patterns/forest.ts';
import { HIVE_PATTERNS } from './patterns/hive.ts';
import { MEADOW_PATTERNS } from './patterns/meadow.ts';
import { POND_PATTERNS } from './patterns/pond.ts';
import { TUNNEL_PATTERNS } from './patterns/tunnels.ts';
import { SHIPS } from './ships.ts';
import shared from './stages/shared.swarm?raw';
import { TUNING } from './tuning.ts';

const numbered = import.meta.glob<string>('./stages/[0-9]*.swarm', { eager: true, import: 'default', query: '?raw' });
const stages: TextFile[] = Object.entries(numbered).map(([path, text]) => ({
  name: path.replace('./stages/', ''),
  text,
}));

/** Everything that affects play. */
export const SOURCE: Source = {
  tuning: TUNING,
  ships: SHIPS,
  enemies: ENEMIES,
  anatomy,
  bullets: BULLETS,
  patterns: {
    ...ENEMY_PATTERNS,
    ...MEADOW_PATTERNS,
    ...POND_PATTERNS,
    ...FOREST_PATTERNS,
    ...TUNNEL_PATTERNS,
    ...HIVE_PATTERNS,
  },
  library: [{ name: 'shared.swarm', text: shared }],
  stages,
};
