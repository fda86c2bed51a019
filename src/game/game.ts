import type { Colour } from '../gfx/colour.ts';
import type { Effect } from '../gfx/effects.ts';
import type { Gfx } from '../gfx/gfx.ts';
import type { Sprite } from '../gfx/sprite.ts';
import type { Shape } from '../kit/shapes.ts';
import type { Button } from '../sim/input.ts';
import type { Options } from '../sim/options.ts';
import type { Outcome, Rules } from '../sim/rules.ts';
import type { Song } from '../sound/song.ts';
import type { Sound } from '../sound/sound.ts';
import type { TextFile } from '../text/file-error.ts';
import type { AutopilotHints } from './autopilot-hints.ts';

/** What `draw` is given besides the state. */
export interface View<Content> {
  readonly content: Content;
  readonly options: Options;
  readonly tick: number;
  /** Like `tick`, but it runs on after the game has ended, and on the title screen. */
  readonly time: number;
  readonly outcome: Outcome;
  /** The player's best score before this run. */
  readonly best: number;
}

/** `Gfx`, with two calls that place the engine's own layers among the game's. */
export interface GameGfx extends Gfx {
  /** Draws the effects here, through the present camera. Without this call they go on top of everything. */
  effects(): void;
  /** Marks everything so far as scenery, which the player may choose to dim. */
  endBackground(): void;
}

/** A whole game: its rules, and how it looks, sounds and is controlled. */
export interface Game<State = unknown, Source = unknown, Content = Source> extends Rules<State, Source, Content> {
  /** Shown on the title screen. The `id` unless given. */
  title?: string;
  /** The size of the picture in pixels. It is scaled to fit the window. */
  screen: { width: number; height: number };
  /** Black unless given. */
  background?: Colour;
  /** Paints the state. It must not change it. */
  draw(state: State, gfx: GameGfx, view: View<Content>): void;
  /** The sprites that `gfx.sprite` knows by name. */
  sprites?: Readonly<Record<string, Sprite>>;
  /** What each event looks like. `explosion`, `hit` and `pickup` are built in. */
  effects?: Readonly<Record<string, Effect>>;
  /** What each event sounds like. `shot`, `bomb`, `explosion`, `hit`, `pickup` and `jump` are built in. */
  sounds?: Readonly<Record<string, Sound>>;
  /** The music for this state. It starts afresh whenever a different song is returned. */
  music?(state: State, view: View<Content>): Song | undefined;
  /** The buttons that the game uses, each with a word for what it does. The four directions and `fire` unless given. */
  controls?: Partial<Record<Button, string>>;
  /** On a touch screen, steer by `pad.dragX` and `pad.dragY` and hold `fire` automatically, in place of buttons. */
  drag?: boolean;
  /** Replaces the engine's title screen. It is drawn over the first state; `prompt` says how to start. */
  drawTitle?(gfx: Gfx, view: View<Content>, prompt: string): void;
  /** Replaces the engine's game-over screen. It is drawn over the last state; `prompt` says how to play again. */
  drawEnding?(gfx: Gfx, view: View<Content>, prompt: string): void;
  /** Starts with the debug overlay on: frames a second, held inputs and hitboxes. */
  showOverlay?: boolean;
  /** The shapes that the debug overlay outlines, in screen pixels. Unless given, every shape found in the state. */
  hitboxes?(state: State, content: Content): readonly Shape[];
  /** The content with a stage file in place of the built-in stages, for `--stage FILE` and the workshop. */
  withStage?(source: Source, file: TextFile): Source;
  /** What `tamaya solve` needs to know. Without it, the search tries the `controls` and goes for score. */
  autopilot?: AutopilotHints<State, Content>;
}

/** Declares a game. It returns its argument, and is there so that your editor works out the types. */
export function defineGame<State, Source = unknown, Content = Source>(
  game: Game<State, Source, Content>,
): Game<State, Source, Content> {
  return game;
}
