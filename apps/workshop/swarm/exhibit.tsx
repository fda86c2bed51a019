import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import swarm from '../../../games/swarm/game.ts';
import type { Creation } from '../../arcade/saves/creation.ts';
import { checked, Player } from '../play/player.tsx';
import { contentOf } from './content.ts';

export default function SwarmExhibit({ creation: { text } }: { creation: Creation }): VNode {
  return <Player playable={useMemo(() => checked(swarm, contentOf(text)), [text])} />;
}
