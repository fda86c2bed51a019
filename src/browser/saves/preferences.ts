import { Records } from './records.ts';

/** Choices that are stored as they change. Those that the player has never changed are not stored at all. */
export class Preferences<Choices extends object> {
  readonly #records: Records<Partial<Choices>>;

  /** The arguments are those of `Records`. What `read` is given has `version: 1`. */
  constructor(prefix: string, read: (data: unknown) => Partial<Choices> | undefined, onFailure: () => void) {
    this.#records = new Records(prefix, read, onFailure);
  }

  /** Every choice that has been made, in this tab or another. */
  read(): Partial<Choices> {
    return Object.assign({}, ...this.#records.all().map(([, changes]) => changes));
  }

  /** Stores some choices, and keeps the rest. */
  change(changes: Partial<Choices>): void {
    const earlier = this.#records.all();
    const { stored } = this.#records.add({ ...this.read(), ...changes, version: 1 });
    if (stored) for (const [key] of earlier) this.#records.remove(key);
  }
}
