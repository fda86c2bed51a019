import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog.tsx';
import { usePlayWords } from './words.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!★';
const LONGEST = 16;

/** Asks for a name: typed, or picked letter by letter with a pad. Closing it keeps what was entered. */
export function NameEntry({ name, onDone }: { name: string; onDone(name: string): void }): VNode {
  const words = usePlayWords();
  const [text, setText] = useState(name);
  const done = (): void => onDone(text.trim());
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    done();
  };
  return (
    <Dialog title={words.name} onClose={done}>
      <form class="stack" onSubmit={onSubmit}>
        <input
          type="text"
          aria-label={words.name}
          maxLength={LONGEST}
          autocomplete="off"
          value={text}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <div class="letters">
          {[...LETTERS].map((letter) => (
            <button
              type="button"
              class="button"
              key={letter}
              onClick={() => text.length < LONGEST && setText(text + letter)}
            >
              {letter}
            </button>
          ))}
        </div>
        <div class="row even">
          <button type="button" class="button" onClick={() => setText([...text].slice(0, -1).join(''))}>
            {words.rubOut}
          </button>
          <button type="submit" class="button primary">
            {words.done}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
