import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { TUNING } from '../../../games/cavern/content/tuning.ts';
import type { Creation } from '../../arcade/saves/creation.ts';
import { checked, Player } from '../play/player.tsx';
import { trialOf } from './trial.ts';

export default function CavernExhibit({ creation: { text } }: { creation: Creation }): VNode {
  return <Player playable={useMemo(() => checked(trialOf(), { tuning: TUNING, stage: text }), [text])} />;
}
