import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Creation } from '../../arcade/saves/creation.ts';
import { checked, Player } from '../play/player.tsx';
import { dodge } from './games.ts';

export default function PatternExhibit({ creation: { name, text, rank } }: { creation: Creation }): VNode {
  return <Player playable={useMemo(() => checked(dodge, { pattern: text, name, rank }), [text])} />;
}
