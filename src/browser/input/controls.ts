import { type Input, input, toPad } from '../../sim/input.ts';
import { FIRE, GAME_BUTTONS, SECOND_PLAYER_SHIFT } from './bindings.ts';

/** Gathers what every key, pad and finger holds into the inputs of one tick. */
export class Controls {
  /** The set of actions that are held now. */
  held = 0;
  /** What the player used last. */
  device: 'keys' | 'pad' | 'touch' = 'keys';
  /** Pixels dragged and not yet played. */
  readonly drag = { x: 0, y: 0 };
  readonly #sources = new Map<string | number, number>();
  readonly #spent = new Set<string | number>();
  readonly #onPress: (actions: number) => boolean;
  #tapped = 0;
  #previous = 0;

  /** `onPress` hears of each fresh press. If it returns true, that press means nothing to the game until let go. */
  constructor(onPress: (actions: number) => boolean) {
    this.#onPress = onPress;
  }

  /** Says which actions one key, button or finger now holds. A key's automatic repeat is not `fresh`. */
  set(source: string | number, actions: number, fresh = true): void {
    const pressed = fresh ? actions & ~(this.#sources.get(source) ?? 0) : 0;
    if (pressed && this.#onPress(pressed | (pressed >> SECOND_PLAYER_SHIFT))) this.#spent.add(source);
    else this.#tapped |= pressed & ~this.held;
    if (actions) this.#sources.set(source, actions);
    else {
      this.#sources.delete(source);
      this.#spent.delete(source);
    }
    this.held = 0;
    for (const [other, set] of this.#sources) if (!this.#spent.has(other)) this.held |= set;
  }

  /** Lets go of everything. */
  release(): void {
    for (const source of this.#sources.keys()) this.set(source, 0);
  }

  /** Both players' inputs for the next tick. A tap shorter than a tick shows in exactly one. */
  read(autofire: boolean, touchFires?: boolean): [Input, Input] {
    // A button let go and pressed again since the last tick shows as up now, and as down in the next.
    const again = this.#tapped & this.#previous;
    this.#previous = (this.held | this.#tapped) & ~again;
    this.#tapped = again;
    const buttons = (set: number): number => (set & GAME_BUTTONS) ^ (autofire ? FIRE : 0);
    const dragged = input([], this.drag.x, this.drag.y);
    const { dragX, dragY } = toPad(dragged);
    // What rounding leaves over is kept, so that the ship never creeps away from the finger.
    this.drag.x -= dragX;
    this.drag.y -= dragY;
    return [
      buttons(this.#previous) | dragged | (touchFires && this.device === 'touch' ? FIRE : 0),
      buttons(this.#previous >> SECOND_PLAYER_SHIFT),
    ];
  }
}
