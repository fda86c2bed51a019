// Hints for `npm run tamaya -- solve .`, which searches for a way through the game. Play does not need them.
import { type AutopilotHints, input } from 'tamaya';
import { type Content, SCREEN } from './content.ts';
import type { State } from './rules.ts';

export const autopilot: AutopilotHints<State, Content> = {
  actions: [input(['fire']), ...(['left', 'right', 'up', 'down'] as const).map((way) => input(['fire', way]))],
  progress({ ship, lives, score, enemies, bullets }, { content, margin }) {
    if (lives < content.ship.lives || bullets.hits({ ...ship, radius: ship.radius + margin }) > 0) return -Infinity;
    const target = enemies.find((enemy) => enemy.y < ship.y);
    const offLine = Math.abs(ship.x - (target?.x ?? SCREEN.width / 2)) + Math.abs(ship.y - SCREEN.height * 0.8);
    return score - (target?.health ?? 0) - offLine;
  },
};
