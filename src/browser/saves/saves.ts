import { createStore, del, get, set, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import type { Options } from '../../sim/options.ts';
import type { Replay } from '../../sim/session.ts';
import type { Settings } from '../settings.ts';
import { prefixOf } from './prefix.ts';
import { Records } from './records.ts';
import { readSettings } from './stored-settings.ts';

const SCORES_KEPT = 10;

const SCORE = v.object({
  version: v.literal(1),
  score: v.number(),
  tick: v.number(),
  won: v.boolean(),
  /** Milliseconds since 1970. */
  date: v.number(),
  options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
});
export type Score = v.InferOutput<typeof SCORE>;

/** Of equal scores, a win beats a loss; then the quicker win or the longer stand is better. */
function better(a: Score, b: Score): number {
  return b.score - a.score || +b.won - +a.won || (a.won ? a.tick - b.tick : b.tick - a.tick);
}

/** One game's settings, best scores and their replays. No call throws because storage does. */
export class Saves {
  readonly #settings: Records<Partial<Settings>>;
  readonly #scores: Records<Score>;
  readonly #onFailure: () => void;
  readonly #unsavedReplays = new Map<string, Uint8Array>();

  constructor(gameId: string, onFailure: () => void) {
    const prefix = prefixOf(gameId);
    this.#onFailure = onFailure;
    this.#settings = new Records(`${prefix}settings:`, readSettings, onFailure);
    this.#scores = new Records(`${prefix}score:`, (data) => v.parse(SCORE, data), onFailure);
  }

  /** Only those that the player has changed. */
  settings(): Partial<Settings> {
    return Object.assign({}, ...this.#settings.all().map(([, changes]) => changes));
  }

  changeSettings(changes: Partial<Settings>): void {
    const earlier = this.#settings.all();
    const { stored } = this.#settings.add({ ...this.settings(), ...changes, version: 1 });
    if (stored) for (const [key] of earlier) this.#settings.remove(key);
  }

  /** The scores made with these options, best first, each with the key of its replay. */
  scores(options: Options): [string, Score][] {
    const isAlike = (score: Score): boolean =>
      Object.keys(options).every((name) => score.options[name] === options[name]);
    return this.#scores
      .all()
      .filter(([, score]) => isAlike(score))
      .sort(([, a], [, b]) => better(a, b));
  }

  /** Keeps a finished run if it is among the best. The score is stored at once, and the replay afterwards. */
  async addRun(replay: Replay): Promise<void> {
    const { options, result } = replay;
    const { score, tick, outcome } = result;
    const { key, stored } = this.#scores.add({
      version: 1,
      score,
      tick,
      won: outcome === 'won',
      date: Date.now(),
      options,
    });
    const beaten = stored ? this.scores(options).slice(SCORES_KEPT) : [];
    for (const [other] of beaten) this.#scores.remove(other);
    if (beaten.some(([other]) => other === key)) return;
    const { encodeReplay } = await import('../../replay/codec.ts');
    const bytes = encodeReplay(replay);
    this.#unsavedReplays.set(key, bytes);
    await this.#withReplays(async (store) => {
      if (!stored) return;
      await set(key, bytes, store);
      this.#unsavedReplays.delete(key);
      for (const [other] of beaten) await del(other, store);
    });
  }

  /** The bytes of a score's replay, if they were kept. */
  async replay(key: string): Promise<Uint8Array | undefined> {
    return this.#unsavedReplays.get(key) ?? this.#withReplays((store) => get<Uint8Array>(key, store));
  }

  async #withReplays<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
    try {
      const store = createStore('tamaya-mount', 'replays');
      return await work(store).finally(() => store('readonly', ({ transaction }) => transaction.db.close()));
    } catch {
      this.#onFailure();
      return undefined;
    }
  }
}
