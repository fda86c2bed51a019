import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp, input, picture, Session } from 'tamaya';
import { CATALOGUE } from '../../../games/catalogue.ts';
import { CABINETS } from '../games/cabinets.ts';
import { titleOf, useGameWords } from '../games/words.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { useFrontWords } from './words.ts';

/** Long enough for a lesson's enemies to have come on. */
const POSE_TICKS = 70;
/** A thumbnail is this many of the game's pixels each way, around the player. */
const SIDE = 64;

function Thumbnail({ id }: { id: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { value: game } = useLoaded(CATALOGUE.get(id)!, id);
  useEffect(() => {
    if (!game) return;
    const session = new Session(game);
    for (let tick = 0; tick < POSE_TICKS; tick++) session.advance(input(tick % 4 ? [] : ['fire']));
    const { width, height, pixels } = picture(game, session);
    const image = new ImageData(new Uint8ClampedArray(pixels.slice().buffer), width);
    const { x, y } = session.summary().player;
    const [left, top] = [clamp(x - SIDE / 2, 0, width - SIDE), clamp(y - SIDE / 2, 0, height - SIDE)];
    canvas.current!.getContext('2d')!.putImageData(image, -Math.round(left), -Math.round(top));
  }, [game]);
  return <canvas ref={canvas} width={SIDE} height={SIDE} />;
}

/** The lessons, as a festival stall. */
export function Lessons(): VNode {
  const words = useFrontWords();
  const { blurbs } = useGameWords();
  const lessons = [...CATALOGUE.keys()].filter((id) => !CABINETS.has(id));
  return (
    <section class="stall">
      <div class="sign">
        <h2>{words.lessons}</h2>
        <p class="muted">{words.lessonsHint}</p>
      </div>
      {lessons.map((id) => (
        <a key={id} href={`#/play/${id}`}>
          <Thumbnail id={id} />
          <b>{titleOf(id)}</b>
          <small>{blurbs[id]}</small>
        </a>
      ))}
    </section>
  );
}
