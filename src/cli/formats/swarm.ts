import { USUAL_TICKS_PER_SECOND } from '../../sim/rules.ts';
import { Session } from '../../sim/session.ts';
import type { Format } from '../format.ts';
import { count } from '../output.ts';

/** A stage is pictured for at most this long. */
const MAX_TICKS = 10 * 60 * 60;

export default {
  extensions: ['.swarm'],
  async read(file) {
    const [{ default: game }, { preview }] = await Promise.all([
      import('../../../games/swarm/game.ts'),
      import('../../../games/swarm/preview.ts'),
    ]);
    const content = game.withStage!(game.content!, file);
    const { name, scenery, cues, attacks } = new Session(game, { content }).content.stages[0]!;
    const enemies = cues.filter(({ kind }) => kind === 'enemy').length;
    const seconds = Math.ceil(cues.at(-1)!.tick / USUAL_TICKS_PER_SECOND);
    const named = attacks.map(({ boss, index }) => boss.attacks[index]!.name);
    return {
      description: `the Swarm stage "${name}": ${enemies} ${enemies === 1 ? 'enemy' : 'enemies'} in ${count(seconds, 'second')}, and ${count(named.length, 'boss attack')}`,
      details: { kind: 'swarm-stage', name, scenery, seconds, enemies, attacks: named },
      async run() {
        const session = new Session(preview, { content });
        while (session.outcome === 'playing' && session.tick < MAX_TICKS) session.advance();
        return { game: preview, session };
      },
    };
  },
} satisfies Format;
