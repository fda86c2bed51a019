/**
 * Records of one kind in `localStorage`, each under a key of its own that is never written twice. So two tabs cannot
 * overwrite each other, and a damaged record is passed over and left as it is.
 */
export class Records<Value> {
  readonly #prefix: string;
  readonly #read: (data: unknown) => Value | undefined;
  readonly #onFailure: () => void;
  /** What storage refused, which lasts until the page closes. */
  readonly #unsaved = new Map<string, Value>();
  #lastStamp = 0;

  /** `read` checks a stored value, and throws or gives nothing if it is damaged. `onFailure` hears when storage refuses. */
  constructor(prefix: string, read: (data: unknown) => Value | undefined, onFailure: () => void) {
    this.#prefix = prefix;
    this.#read = read;
    this.#onFailure = onFailure;
  }

  /** Every sound record with its key, oldest first. */
  all(): [string, Value][] {
    const found = [...this.#unsaved];
    this.#withStorage((storage) => {
      for (const key of Object.keys(storage)) {
        const value = key.startsWith(this.#prefix) ? this.#parse(storage.getItem(key)!) : undefined;
        if (value) found.push([key, value]);
      }
    });
    return found.sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /** Returns the new record's key, and whether it reached storage. */
  add(value: Value): { key: string; stored: boolean } {
    this.#lastStamp = Math.max(Date.now(), this.#lastStamp + 1);
    const key = `${this.#prefix}${this.#lastStamp}-${crypto.getRandomValues(new Uint32Array(1))}`;
    const stored = this.#withStorage((storage) => storage.setItem(key, JSON.stringify(value)));
    if (!stored) this.#unsaved.set(key, value);
    return { key, stored };
  }

  /** Deletes the record with that key. */
  remove(key: string): void {
    if (!this.#unsaved.delete(key)) this.#withStorage((storage) => storage.removeItem(key));
  }

  #parse(text: string): Value | undefined {
    try {
      return this.#read(JSON.parse(text));
    } catch {
      return undefined;
    }
  }

  #withStorage(work: (storage: Storage) => void): boolean {
    try {
      work(localStorage);
      return true;
    } catch {
      this.#onFailure();
      return false;
    }
  }
}
