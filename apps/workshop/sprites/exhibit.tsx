import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { readSprites } from 'tamaya';
import type { Creation } from '../../arcade/saves/creation.ts';
import { Animated } from './animated.tsx';

export default function SpriteExhibit({ creation }: { creation: Creation }): VNode {
  const sprites = useMemo(() => readSprites(creation), [creation]);
  return (
    <ul class="work-cards work-showcase">
      {Object.entries(sprites).map(([name, sprite]) => (
        <li key={name} class="work-card" data-kind="sprites">
          <span class="work-thumbnail">
            <Animated sprite={sprite} />
          </span>
          <b>{name}</b>
        </li>
      ))}
    </ul>
  );
}
