import type { VNode } from 'preact';
import { Icon } from '../../arcade/ui/icon.tsx';
import { Command } from '../bench/command.tsx';
import { Glyph } from '../bench/glyph.tsx';
import { Pixels } from '../bench/pixels.tsx';
import { Animated } from './animated.tsx';
import type { Drawing, Grid } from './sheet.ts';
import { useSpriteWords } from './words.ts';

interface FramesProps {
  drawing: Drawing;
  frame: number;
  onSelect(frame: number): void;
  onChange(frames: readonly Grid[], ticks: readonly number[]): void;
}

/** The animation playing, beside its frames. */
export function Frames({ drawing: { sprite, frames }, frame, onSelect, onChange }: FramesProps): VNode {
  const words = useSpriteWords();
  const order = frames.map((_, index) => index);
  const rearrange = (selected: number, wanted: readonly number[]) => () => {
    onChange(
      wanted.map((index) => frames[index]!),
      wanted.map((index) => sprite.ticks[index]!),
    );
    onSelect(selected);
  };
  const next = (frame + 1) % frames.length;
  return (
    <div class="work-frames">
      <span class="work-loop">
        <Animated sprite={sprite} />
      </span>
      <div class="work-chips">
        {order.map((index) => (
          <Command
            key={index}
            label={words.frame(index + 1)}
            keys={index < 9 ? String(index + 1) : undefined}
            pressed={index === frame}
            run={() => onSelect(index)}
          >
            <Pixels bitmap={sprite.frames[index]!} />
          </Command>
        ))}
      </div>
      <div class="work-group">
        <Command label={words.addFrame} keys="N" run={rearrange(frame + 1, order.toSpliced(frame, 0, frame))}>
          <Glyph name="add" />
        </Command>
        <Command
          label={words.moveFrame}
          disabled={next === frame}
          run={rearrange(next, order.with(frame, next).with(next, frame))}
        >
          <Icon name="next" />
        </Command>
        <Command
          label={words.removeFrame}
          disabled={next === frame}
          run={rearrange(Math.max(frame - 1, 0), order.toSpliced(frame, 1))}
        >
          <Icon name="bin" />
        </Command>
      </div>
    </div>
  );
}
