import './front.css';
import './cabinet.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CABINETS } from '../games/cabinets.ts';
import { Legend } from '../games/legend.tsx';
import { Burst } from '../ui/burst.tsx';
import { Icon } from '../ui/icon.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { Cabinet } from './cabinet.tsx';
import { Lessons } from './lessons.tsx';
import { useFrontWords } from './words.ts';

const CONTROLS = { up: '', down: '', left: '', right: '', fire: 'fire', bomb: 'bomb', focus: 'focus', pause: 'pause' };

/** `#/`. The first cabinet's button has the focus, so one press plays. */
export default function FrontPage(): VNode {
  const words = useFrontWords();
  const cabinets = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!matchMedia('(pointer: coarse)').matches)
      cabinets.current!.querySelector<HTMLElement>('.start')!.focus({ preventScroll: true });
  }, []);
  return (
    <div class="front">
      <div class="hero">
        <h1 aria-label="Tamaya">
          <Burst />
          <Lettering text="Tamaya!" />
          <span class="seal" lang="ja">
            たまや
          </span>
        </h1>
        <p class="tagline">{words.tagline}</p>
        <p class="about">{words.about}</p>
      </div>
      <div class="cabinets" ref={cabinets}>
        {[...CABINETS.keys()].map((id) => (
          <Cabinet key={id} id={id} />
        ))}
      </div>
      <Lessons />
      <section class="how">
        <h2>{words.controls}</h2>
        <Legend controls={CONTROLS} />
        <p class="by-touch">
          <Icon name="touch" />
          {words.touch}
        </p>
      </section>

      <a class="button quiet aside" href="#/barrage">
        {words.barrage}
        <Icon name="next" />
      </a>
    </div>
  );
}
