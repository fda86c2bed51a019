import { clamp, type Gfx, type Options, type Session } from 'tamaya';
import type { State as CavernState } from '../../../games/cavern/rules/state.ts';

/** Somewhere to start a practice run. */
export interface PracticePoint {
  name: string;
  group?: string;
  options: Options;
}

/** What the arcade knows about a game that has a cabinet. */
interface Cabinet {
  /** Where its demo starts, in ticks. */
  demoFrom: number;
  /** The dialogs that choose how to play it. */
  menus: readonly ('options' | 'practice')[];
  practicePoints(): Promise<readonly PracticePoint[]>;
  /** Draws a rival's ship into the player's run. A game that has this can be raced. */
  drawGhost?(gfx: Gfx, own: Session, ghost: Session): void;
}

/** A ghost that is off the screen waits this far in from the edge. */
const GHOST_MARGIN = 14;

async function cavernSections(): Promise<PracticePoint[]> {
  const { default: cavern } = await import('../../../games/cavern/game.ts');
  const { sections } = cavern.prepare!(cavern.content!).course;
  return sections.map(({ title }, at) => ({ name: title, options: { stage: at + 1 } }));
}

function drawCavernGhost(gfx: Gfx, own: Session, ghost: Session): void {
  const [mine, theirs] = [own.state, ghost.state] as [CavernState, CavernState];
  const x = theirs.loop === mine.loop ? theirs.ship.x - mine.scroll : (theirs.loop - mine.loop) * Infinity;
  const at = { x: clamp(x, GHOST_MARGIN, gfx.width - GHOST_MARGIN), y: theirs.ship.y };
  if (at.x === x) gfx.sprite('ship', at, { tint: 'cyan', alpha: 0.75 });
  else gfx.text(x < at.x ? '<<' : '>>', at, { colour: 'cyan', align: 'centre', shadow: 'black' });
  const lead = mine.score - theirs.score;
  gfx.text(
    `${lead < 0 ? '' : '+'}${lead}`,
    { x: at.x, y: at.y - 16 },
    { colour: lead < 0 ? 'red' : 'cyan', align: 'centre', shadow: 'black' },
  );
}

/** The games that have a cabinet, by id. The rest of the catalogue are lessons. */
export const CABINETS: ReadonlyMap<string, Cabinet> = new Map<string, Cabinet>([
  [
    'cavern',
    {
      demoFrom: 240,
      menus: ['practice'],
      practicePoints: cavernSections,
      drawGhost: drawCavernGhost,
    },
  ],
  [
    'swarm',
    {
      demoFrom: 600,
      menus: ['options', 'practice'],
      practicePoints: async () => (await import('../../../games/swarm/practice.ts')).PRACTICE_POINTS,
    },
  ],
]);

/** The options that start a game somewhere other than at its beginning, which makes the run practice. */
export const SHORT_CUTS = ['stage', 'attack', 'loop'];
