import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Bitmap } from 'tamaya';
import type { Creation } from '../../arcade/saves/creation.ts';
import { Glyph } from '../bench/glyph.tsx';
import { Pixels } from '../bench/pixels.tsx';
import { loadPart } from '../crafts.ts';

/** Thumbnails are drawn one at a time, so that the page answers in between. */
let queue: Promise<unknown> = Promise.resolve();

/** A link to a project or a starter. Its picture is drawn by the engine once it scrolls into view. */
export function Card({ creation, href, note }: { creation: Creation; href: string; note?: string }): VNode {
  const { kind, name, text } = creation;
  const link = useRef<HTMLAnchorElement>(null);
  const [picture, setPicture] = useState<Bitmap>();
  useEffect(() => {
    const draw = async (): Promise<void> => {
      const { thumbnail } = await loadPart(kind, 'gallery');
      await new Promise((resume) => setTimeout(resume));
      if (link.current) setPicture(thumbnail(text));
    };
    const observer = new IntersectionObserver((entries) => {
      if (!entries.at(-1)!.isIntersecting) return;
      observer.disconnect();
      // A text with a mistake keeps its plain icon.
      queue = queue.then(draw).catch(() => setPicture(undefined));
    });
    observer.observe(link.current!);
    return () => observer.disconnect();
  }, [text]);
  return (
    <a ref={link} class="work-card" data-kind={kind} href={href}>
      <span class="work-thumbnail">{picture ? <Pixels bitmap={picture} /> : <Glyph name={kind} />}</span>
      <b>{name}</b>
      {note && <small class="muted">{note}</small>}
    </a>
  );
}
