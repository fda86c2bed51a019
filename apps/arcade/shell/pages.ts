import type { ComponentType } from 'preact';

/** What every page is given. */
export interface PageProps {
  /** The parts of the address after the page's own name. */
  path: readonly string[];
}

/** A page's module. It draws inside `<main>`, starting with its own `<h1>`. */
interface PageModule {
  default: ComponentType<PageProps>;
  /** `column` unless given. `wide` fills the window below the header, and `bare` has no header either. */
  layout?: 'column' | 'wide' | 'bare';
}

const modules = import.meta.glob<PageModule>(['../*/page.tsx', '../../workshop/page.tsx']);

/** A loader for each page, by the first part of its address, which is the name of the folder with its `page.tsx`. */
export const PAGES: ReadonlyMap<string, () => Promise<PageModule>> = new Map(
  Object.entries(modules).map(([path, load]) => [path.split('/').at(-2)!, load]),
);
