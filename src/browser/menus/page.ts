import type { Play } from '../play.ts';
import type { Keeper } from '../saves/keeper.ts';
import type { Settings } from '../settings.ts';

/** What a page of the menu can reach. */
export interface Menu {
  readonly play: Play;
  readonly keeper: Keeper;
  /** Goes to another page, from which Back returns. */
  open(page: Page): void;
  /** Builds the present page again, and keeps the focus where it was. */
  refresh(): void;
  /** Applies settings and saves them. */
  configure(changes: Partial<Settings>): void;
  close(): void;
}

/** Builds one page. `signal` aborts when the page is left. */
export type Page = (menu: Menu, signal: AbortSignal) => { title: string; body: Node[]; className?: string };
