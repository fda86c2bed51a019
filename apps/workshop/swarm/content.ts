import swarm from '../../../games/swarm/game.ts';
import type { Source } from '../../../games/swarm/rules/state.ts';

/** Swarm's content with this text as its only stage. */
export const contentOf = (text: string): Source => swarm.withStage!(swarm.content!, { name: 'stage', text });
