import type { VNode } from 'preact';
import { watch } from 'tamaya/browser';
import { CABINETS } from '../games/cabinets.ts';
import { demoId, openRun } from '../games/open-replay.ts';
import { useHost } from '../games/use-host.ts';
import { titleOf, useGameWords } from '../games/words.ts';
import { launch } from '../play/launch.ts';
import { useLibrary } from '../saves/library.ts';
import { lastUnfinished } from '../saves/unfinished.ts';
import { go } from '../shell/route.ts';
import { formatScore } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { prefersReducedMotion } from '../ui/motion.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { useFrontWords } from './words.ts';

function Demo({ id }: { id: string }): VNode {
  const { value: demo } = useLoaded(() => openRun(demoId(id)), id);
  const { screen } = useHost(
    (element, settings) => {
      const playback =
        demo && watch(demo.game, element, demo.replay, { settings, demo: { from: CABINETS.get(id)!.demoFrom } });
      if (playback) playback.paused = prefersReducedMotion();
      return playback;
    },
    demo,
    { scaling: 'fit', rotation: 0 },
  );
  return <div class="tube" ref={screen} />;
}

/** A game's cabinet, playing its demo. The big button starts a run at once, and the screen leads to the title. */
export function Cabinet({ id }: { id: string }): VNode {
  const words = useFrontWords();
  const { blurbs } = useGameWords();
  const runs = useLibrary()?.runs ?? [];
  const best = runs.reduce(
    (most, { game, kind, score }) => (game === id && kind === 'fair' ? Math.max(most, score) : most),
    0,
  );
  const isUnfinished = !!lastUnfinished(id);
  return (
    <section class={`cabinet ${id}`} aria-label={titleOf(id)}>
      <div class="hood">
        {' '}
        <h2 class="marquee" aria-label={titleOf(id)}>
          <Lettering text={id} />
        </h2>
        <a class="bezel" href={`#/play/${id}`} aria-label={words.titleOf(titleOf(id))}>
          <Demo id={id} />
        </a>
      </div>{' '}
      <div class="deck">
        <span class="stick" />
        <button
          type="button"
          class="button primary start"
          onClick={() => (isUnfinished ? go(`play/${id}`) : launch(id, {}))}
        >
          <Icon name="play" />
          {isUnfinished ? words.carryOn : words.play}
          <span class="unseen"> {titleOf(id)}</span>
        </button>
        <span class="knobs" />
      </div>
      <div class="base">
        <p>{blurbs[id]}</p>
        <div class="row even">
          {CABINETS.get(id)!.menus.map((menu) => (
            <button type="button" class="button" key={menu} onClick={() => launch(id, { begin: 'title', menu })}>
              {words[menu]}
            </button>
          ))}
          <a class="button best" href={`#/scores/${id}`}>
            {words.best} <b>{formatScore(best)}</b>
          </a>
        </div>
      </div>
    </section>
  );
}
