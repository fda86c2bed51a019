import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type ColourTable, toPixel } from 'tamaya';
import { Command } from '../bench/command.tsx';
import { Glyph } from '../bench/glyph.tsx';
import { hexOf } from './png.ts';
import { CLEAR, INKS } from './sheet.ts';
import { useSpriteWords } from './words.ts';

interface PaletteProps {
  colours: ColourTable;
  ink: string;
  onPick(ink: string): void;
  onColour(ink: string, colour: string): void;
}

/** The colours that a sprite can use, each with the character that stands for it. */
export function Palette({ colours, ink, onPick, onColour }: PaletteProps): VNode {
  const words = useSpriteWords();
  const picker = useRef<HTMLInputElement>(null);
  const hex = (each: string): string => hexOf(toPixel(colours[each] ?? 'transparent'));
  const free = INKS.find((each) => !(each in colours));
  const add = (): void => {
    onColour(free!, ink === CLEAR ? '#ffffff' : hex(ink));
    onPick(free!);
    requestAnimationFrame(() => picker.current?.click());
  };
  // The browser's picker has no opacity, so a colour keeps its own.
  const recolour = (): void => onColour(ink, picker.current!.value + hex(ink).slice(7));
  useLayoutEffect(() => {
    picker.current!.value = hex(ink).slice(0, 7);
  }, [ink, colours]);
  return (
    <div class="work-palette">
      <div class="work-swatches">
        {[...new Set([CLEAR, ...Object.keys(colours)])].map((each) => (
          <button
            key={each}
            type="button"
            aria-label={each in colours ? `${each}: ${colours[each]}` : words.clear}
            title={colours[each] ?? words.clear}
            aria-pressed={each === ink}
            style={{ '--ink': hex(each) }}
            onClick={() => onPick(each)}
          >
            <span>{each}</span>
          </button>
        ))}
      </div>
      <div class="work-group">
        <input
          ref={picker}
          type="color"
          class="button work-command"
          aria-label={words.recolour}
          title={words.recolour}
          disabled={ink === CLEAR}
          onChange={recolour}
        />
        <Command label={words.addColour} disabled={!free} run={add}>
          <Glyph name="add" />
        </Command>
      </div>
    </div>
  );
}
