import { createStore, del, get, set, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import type { Options } from '../../sim/options.ts';
import type { Replay } from '../../sim/session.ts';
import type { Settings } from '../settings.ts';
import { bestFirst } from './best-first.ts';
import { Preferences } from './preferences.ts';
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
type Score = v.InferOutput<typeof SCORE>;

/** One game's settings, best scores and their replays. No call throws because storage does. */
export class Saves {
  readonly settings: Preferences<Settings>;
  readonly #scores: Records<Score>;
  readonly #onFailure: () => void;
  readonly #unsavedReplays = new Map<string, Uint8Array>();

  constructor(saveAs: string, onFailure: () => void) {
    const prefix = prefixOf(saveAs);
    this.#onFailure = onFailure;
    this.settings = new Preferences(`${prefix}settings:`, readSettings, onFailure);
    this.#scores = new Records(`${prefix}score:`, (data) => v.parse(SCORE, data), onFailure);
  }

  /** The scores made with these options, best first, each with the key of its replay. */
  scores(options: Options): [string, Score][] {
    const isAlike = (score: Score): boolean =>
      Object.keys(options).every((name) => score.options[name] === options[name]);
    return this.#scores
      .all()
      .filter(([, score]) => isAlike(score))
      .sort(([, a], [, b]) => bestFirst(a, b));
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
