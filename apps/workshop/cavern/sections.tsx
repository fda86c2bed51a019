import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PALETTE_COLOURS } from '../../../games/cavern/content/palettes.ts';
import type { Course } from '../../../games/cavern/stage/course.ts';
import type { Stage } from '../../../games/cavern/stage/stage.ts';
import { Icon } from '../../arcade/ui/icon.tsx';
import { Command } from '../bench/command.tsx';
import { ChoiceField, NumberField, TextField } from '../bench/fields.tsx';
import { Glyph } from '../bench/glyph.tsx';
import type { Draft } from '../text/draft.ts';
import { LineEditor } from '../text/line-editor.ts';
import { widthOf } from './cells.ts';
import { resized, withMaps, withNewSection } from './stage-text.ts';
import { useCavernWords } from './words.ts';

const COLUMNS = { min: 10, max: 10_000 };

interface SectionsProps {
  draft: Draft;
  stage: Stage;
  course: Course;
  index: number;
  isLocked: boolean;
  onSelect(index: number): void;
}

/** The list of sections, and the settings of one of them. */
export function Sections({ draft, stage, course, index, isLocked, onSelect }: SectionsProps): VNode {
  const words = useCavernWords();
  const list = useRef<HTMLDivElement>(null);
  const section = stage.sections[index]!;
  const last = stage.sections.length - 1;
  useLayoutEffect(() => {
    const chip = list.current!.children[index] as HTMLElement;
    list.current!.scrollLeft = chip.offsetLeft - (list.current!.clientWidth - chip.offsetWidth) / 2;
  }, [index]);

  const set = (key: string) => (value: string) => {
    const lines = new LineEditor(draft.text);
    const typed = lines.sections[index]!;
    draft.rewrite(String(key === 'title' ? lines.setTitle(typed, value) : lines.setField(typed, key, value)));
  };
  const resize = (columns: number): void =>
    draft.rewrite(withMaps(draft.text, stage, { sections: stage.sections.with(index, resized(section, columns)) }));
  const rearrange = (selected: number, change: (blocks: string[]) => unknown) => () => {
    draft.rewrite(new LineEditor(draft.text).rearranged(change));
    onSelect(selected);
  };
  const moveTo = (to: number): (() => void) =>
    rearrange(to, (blocks) => blocks.splice(to, 0, ...blocks.splice(index, 1)));
  const add = (): void => {
    // The last section holds the base, so it stays last.
    const at = Math.min(index + 1, last);
    draft.rewrite(withNewSection(draft.text, at, words.newSection));
    onSelect(at);
  };
  return (
    <section class="work-sections" aria-label={words.sections} inert={isLocked}>
      <div class="work-chips" ref={list}>
        {course.sections.map(({ x, title, palette }, each) => (
          <button key={x} type="button" class="button" aria-pressed={each === index} onClick={() => onSelect(each)}>
            <i style={{ background: PALETTE_COLOURS[palette].badge }} />
            {each + 1} {title}
          </button>
        ))}
      </div>
      <div class="work-fields" key={index}>
        <TextField label={words.title} value={section.title} onChange={set('title')} />
        <ChoiceField label={words.threat} value={section.threat} choices={words.threats} onChange={set('threat')} />
        <ChoiceField
          label={words.palette}
          value={course.sections[index]!.palette}
          choices={words.palettes}
          onChange={set('palette')}
        />
        <NumberField label={words.columns} value={widthOf(section)} {...COLUMNS} onChange={resize} />
        <TextField label={words.sign} value={section.sign ?? ''} onChange={set('sign')} />
      </div>
      <div class="work-tools">
        <Command label={words.add} keys="N" worded run={add}>
          <Glyph name="add" />
        </Command>
        <div class="work-group">
          <Command label={words.earlier} disabled={index === 0} run={moveTo(index - 1)}>
            <Icon name="back" />
          </Command>
          <Command label={words.later} disabled={index === last} run={moveTo(index + 1)}>
            <Icon name="next" />
          </Command>
          <Command
            label={words.duplicate}
            run={rearrange(index + 1, (blocks) => blocks.splice(index, 0, blocks[index]!))}
          >
            <Glyph name="copy" />
          </Command>
          <Command
            label={words.remove}
            disabled={last === 0}
            run={rearrange(Math.max(index - 1, 0), (blocks) => blocks.splice(index, 1))}
          >
            <Icon name="bin" />
          </Command>
        </div>
      </div>
    </section>
  );
}
