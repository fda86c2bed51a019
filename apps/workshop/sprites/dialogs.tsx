import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Bitmap } from 'tamaya';
import { encodePng } from '../../../src/gfx/png.ts';
import { Dialog } from '../../arcade/ui/dialog.tsx';
import { download, OpenFiles } from '../../arcade/ui/files.tsx';
import { Icon } from '../../arcade/ui/icon.tsx';
import { ChoiceField, NumberField, TextField } from '../bench/fields.tsx';
import { Pixels } from '../bench/pixels.tsx';
import { fileStem } from '../projects/files.ts';
import type { Draft } from '../text/draft.ts';
import { LineEditor } from '../text/line-editor.ts';
import { reframed, unfolded } from './pens.ts';
import { decodePng, nameOfStrip, spriteFromStrip, stripOf } from './png.ts';
import { blankGrid, type Drawing, frameLines, freeName, withFrames } from './sheet.ts';
import { useSpriteWords } from './words.ts';

const SIDE = { min: 1, max: 256 };
const MAX_FRAMES = 64;

interface DialogProps {
  draft: Draft;
  sheet: readonly Drawing[];
  index: number;
  /** Closes the dialog, and shows the sprite at an index. */
  onClose(index: number): void;
}

/** A sprite's name, size and speed, and its PNG. */
export function SpriteDialog({ draft, sheet, index, onClose }: DialogProps): VNode {
  const words = useSpriteWords();
  const drawing = sheet[index]!;
  const { name, sprite, frames } = drawing;
  const { width, height, ticks } = sprite;
  const rename = (wanted: string): void => {
    const lines = new LineEditor(draft.text);
    draft.rewrite(lines.setTitle(lines.sections[index]!, freeName(sheet.toSpliced(index, 1), wanted)).toString());
  };
  const resize = (across: number, down: number): void => {
    const by = { x: Math.trunc((across - width) / 2), y: Math.trunc((down - height) / 2) };
    const isHalf = frames[0]![0]!.length < width;
    const typed = frames.map((grid) =>
      reframed(unfolded(grid, width), isHalf ? Math.ceil(across / 2) : across, down, by),
    );
    const lines = new LineEditor(withFrames(draft.text, index, drawing, typed));
    draft.rewrite(
      lines.setField(lines.sections[index]!, 'mirror', isHalf ? (across % 2 ? 'odd' : 'even') : '').toString(),
    );
  };
  const retime = (each: number): void => draft.rewrite(withFrames(draft.text, index, drawing, frames, [each]));
  const exportPng = (): void =>
    download(
      `${fileStem(name)}${frames.length > 1 ? `_strip${frames.length}` : ''}.png`,
      encodePng(stripOf(sprite)).slice(),
      'image/png',
    );
  const remove = (): void => {
    draft.rewrite(new LineEditor(draft.text).rearranged((blocks) => blocks.splice(index, 1)));
    onClose(Math.max(index - 1, 0));
  };
  return (
    <Dialog title={words.settings} onClose={() => onClose(index)}>
      <div class="stack">
        <TextField label={words.name} value={name} onChange={rename} />
        <div class="work-fields">
          <NumberField label={words.width} value={width} {...SIDE} onChange={(across) => resize(across, height)} />
          <NumberField label={words.height} value={height} {...SIDE} onChange={(down) => resize(width, down)} />
          <NumberField label={words.ticks} value={ticks[0]!} min={1} max={600} onChange={retime} />
        </div>
        <div class="row">
          <button type="button" class="button" onClick={exportPng}>
            <Icon name="save" /> {words.exportPng}
          </button>
          <button type="button" class="button" disabled={sheet.length === 1} onClick={remove}>
            <Icon name="bin" /> {words.remove}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

/** Adds a sprite to the sheet: a blank one, or one from a PNG. */
export function AddDialog({ draft, sheet, index, onClose }: DialogProps): VNode {
  const words = useSpriteWords();
  const [png, setPng] = useState<{ name: string; frames: number; strip: Bitmap }>();
  const [problem, setProblem] = useState('');
  const attempt = async (work: () => unknown): Promise<void> => {
    try {
      setProblem('');
      await work();
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  const append = (sprite: string): void => {
    draft.rewrite(`${draft.text.trimEnd()}\n\n${sprite}\n`);
    onClose(sheet.length);
  };
  const blank = (side: number): void =>
    append([`[${freeName(sheet, '')}]`, ...frameLines([blankGrid(side, side)])].join('\n'));
  const open = async (file: File): Promise<void> => {
    const strip = await decodePng(file);
    const { name, frames } = nameOfStrip(file.name);
    setPng({ name: freeName(sheet, name), frames: strip.width % frames ? 1 : frames, strip });
  };
  const counts = Array.from({ length: MAX_FRAMES }, (_, less) => less + 1).filter(
    (count) => png && png.strip.width % count === 0,
  );
  return (
    <Dialog title={words.add} onClose={() => onClose(index)}>
      <div class="stack">
        <div class="row">
          {[8, 16, 24, 32].map((side) => (
            <button key={side} type="button" class="button" onClick={() => blank(side)}>
              {side}×{side}
            </button>
          ))}
        </div>
        <OpenFiles label={words.importPng} onOpen={([file]) => file && attempt(() => open(file))} />
        {png && (
          <>
            <span class="work-strip">
              <Pixels bitmap={png.strip} />
            </span>
            <ChoiceField
              label={words.framesAcross}
              value={String(png.frames)}
              choices={Object.fromEntries(
                counts.map((count) => [count, `${count} (${png.strip.width / count}×${png.strip.height})`]),
              )}
              onChange={(count) => setPng({ ...png, frames: Number(count) })}
            />
            <button
              type="button"
              class="button primary"
              onClick={() => attempt(() => append(spriteFromStrip(png.name, png.strip, png.frames)))}
            >
              {words.addPng}
            </button>
          </>
        )}
        {problem && (
          <p class="work-warning" role="alert">
            {problem}
          </p>
        )}
      </div>
    </Dialog>
  );
}
