import type { ComponentType } from 'preact';
import type { Bitmap } from 'tamaya';
import type { Creation, Kind } from '../arcade/saves/creation.ts';
import type { Project } from '../arcade/saves/projects.ts';

/** What each kind's `gallery.ts` exports. */
interface Gallery {
  /** The texts to start from, by name. The first is the plainest. */
  STARTERS: Readonly<Record<string, string>>;
  /** A small picture of a text. It throws if the text is faulty. */
  thumbnail(text: string): Bitmap;
}

interface Modules {
  gallery: Gallery;
  editor: { default: ComponentType<{ project: Project }> };
  /** What a link opens. It throws if the text is faulty. */
  exhibit: { default: ComponentType<{ creation: Creation }> };
}

const modules = import.meta.glob(['./*/gallery.ts', './*/editor.tsx', './*/exhibit.tsx']);

/** Fetches one part of a kind's code, so that a link to a pattern brings neither a text editor nor Swarm. */
export function loadPart<Part extends keyof Modules>(kind: Kind, part: Part): Promise<Modules[Part]> {
  return modules[`./${kind}/${part}.${part === 'gallery' ? 'ts' : 'tsx'}`]!() as Promise<Modules[Part]>;
}
