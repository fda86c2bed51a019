import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Project } from '../../arcade/saves/projects.ts';
import { useWatched } from '../../arcade/shell/watched.ts';
import { Bench } from '../bench/bench.tsx';
import { Command } from '../bench/command.tsx';
import { Glyph } from '../bench/glyph.tsx';
import { Pixels } from '../bench/pixels.tsx';
import { useReading } from '../bench/use-reading.ts';
import { type Draft, useDraft } from '../text/draft.ts';
import { Board, type Kit } from './board.tsx';
import { AddDialog, SpriteDialog } from './dialogs.tsx';
import { Frames } from './frames.tsx';
import { spritesLanguage, tint } from './language.ts';
import { Palette } from './palette.tsx';
import { CLEAR, type Drawing, type Grid, readSheet, withColour, withFrames } from './sheet.ts';
import { useSpriteWords } from './words.ts';

const TOOL_KEYS = { pencil: 'B', eraser: 'E', fill: 'G', line: 'L', box: 'R', picker: 'I', hand: 'V' } as const;

function Easel({ draft, sheet, isLocked }: { draft: Draft; sheet: readonly Drawing[]; isLocked: boolean }): VNode {
  const words = useSpriteWords();
  const [chosen, setChosen] = useState({ index: 0, frame: 0 });
  const [held, setHeld] = useState<Kit>({ tool: 'pencil', ink: '', mirror: false, onion: false });
  const [dialog, setDialog] = useState<'add' | 'sprite'>();
  const index = Math.min(chosen.index, sheet.length - 1);
  const drawing = sheet[index]!;
  const { text } = draft;
  const { colours, frames } = drawing;
  const frame = Math.min(chosen.frame, frames.length - 1);
  const kit = {
    ...held,
    ink: held.ink === CLEAR || held.ink in colours ? held.ink : (Object.keys(colours)[0] ?? CLEAR),
  };
  const set = (changes: Partial<Kit>): void => setHeld({ ...held, ...changes });
  const setFrames = (grids: readonly Grid[], ticks?: readonly number[]): void => {
    // An undo or another tab may have changed the text while a stroke was being drawn.
    if (draft.text === text) draft.rewrite(withFrames(text, index, drawing, grids, ticks));
  };
  useLayoutEffect(() => {
    if (!isLocked) draft.view.dispatch({ effects: tint.of(drawing) });
  }, [drawing]);
  useLayoutEffect(() => {
    if (!isLocked && !draft.view.hasFocus) draft.reveal(drawing.rows[0]!.line);
  }, [index]);
  const { line } = useWatched(draft.cursor);
  useLayoutEffect(() => {
    const under = sheet.findIndex(({ rows }) => line >= rows[0]!.line && line <= rows.at(-1)!.line);
    const { rows, sprite } = sheet[under] ?? drawing;
    const above = rows.filter((row) => row.text !== '' && row.line < line).length;
    if (under >= 0 && !isLocked) setChosen({ index: under, frame: Math.floor(above / sprite.height) });
  }, [line]);
  const dialogProps = {
    draft,
    sheet,
    index,
    onClose(shown: number): void {
      setDialog(undefined);
      if (shown !== index) setChosen({ index: shown, frame: 0 });
    },
  };
  return (
    <div class="work-studio" inert={isLocked}>
      <div class="work-sheet">
        <div class="work-chips">
          {sheet.map(({ name, sprite }, each) => (
            <button
              key={name}
              type="button"
              class="button"
              aria-pressed={each === index}
              onClick={() => setChosen({ index: each, frame: 0 })}
            >
              <Pixels bitmap={sprite.frames[0]!} /> {name}
            </button>
          ))}
        </div>
        <Command label={words.add} worded run={() => setDialog('add')}>
          <Glyph name="add" />
        </Command>
        <Command label={words.settings} worded run={() => setDialog('sprite')}>
          <Glyph name="settings" />
        </Command>
      </div>
      <div class="work-tools">
        <div class="work-group">
          {(Object.keys(TOOL_KEYS) as Kit['tool'][]).map((tool) => (
            <Command
              key={tool}
              label={words.tools[tool]}
              keys={TOOL_KEYS[tool]}
              pressed={kit.tool === tool}
              run={() => set({ tool })}
            >
              <Glyph name={tool} />
            </Command>
          ))}
        </div>
        <div class="work-group">
          {(['mirror', 'onion'] as const).map((aid) => (
            <Command
              key={aid}
              label={words[aid]}
              keys={aid[0]!.toUpperCase()}
              pressed={kit[aid]}
              run={() => set({ [aid]: !kit[aid] })}
            >
              <Glyph name={aid} />
            </Command>
          ))}
        </div>
      </div>
      <Board
        {...{ drawing, frame, kit }}
        onDraw={(grid) => setFrames(frames.with(frame, grid))}
        onPick={(ink) => set({ ink })}
      />
      <Palette
        colours={colours}
        ink={kit.ink}
        onPick={(ink) => set({ ink, tool: kit.tool === 'eraser' || kit.tool === 'picker' ? 'pencil' : kit.tool })}
        onColour={(ink, colour) => draft.rewrite(withColour(draft.text, index, ink, colour))}
      />
      <Frames {...{ drawing, frame }} onSelect={(each) => setChosen({ index, frame: each })} onChange={setFrames} />
      {dialog === 'add' && <AddDialog {...dialogProps} />}
      {dialog === 'sprite' && <SpriteDialog {...dialogProps} />}
    </div>
  );
}

export default function SpriteEditor({ project }: { project: Project }): VNode {
  const words = useSpriteWords();
  const draft = useDraft(project, spritesLanguage);
  const { value: sheet, fault } = useReading(draft, readSheet);
  return (
    <Bench draft={draft} fault={fault} hint={words.hint} shortcutHint={words.shortcutHint}>
      {sheet && <Easel draft={draft} sheet={sheet} isLocked={!!fault} />}
    </Bench>
  );
}
