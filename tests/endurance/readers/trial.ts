import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { Random } from 'tamaya';
import { mutate } from '../../support/mutate.ts';
import { describeError, grouped, type Log, type Trial } from '../trial.ts';
import { expectClearRefusal } from './judge.ts';
import { READERS, type Reader } from './readers.ts';

const MUTATIONS = 10_000;
/** Each file that shows a fault is kept here. */
const EVIDENCE = '.cache/endurance';

const fileOf = (name: string, bytes: Uint8Array) => ({ name, bytes, text: new TextDecoder().decode(bytes) });

/** Sends mutated samples through a reader, and reports the first fault of each kind. */
export async function tryReader(reader: Reader, count: number, seed: number, log: Log): Promise<void> {
  const samples = reader.samples.map((name) => fileOf(name, readFileSync(name)));
  log.begin(`${reader.name}, unchanged`);
  for (const sample of samples) await reader.use(sample);
  const random = new Random(seed);
  const change = (bytes: Uint8Array): Uint8Array => mutate(bytes, random);
  const kinds = new Set<string>();
  let [accepted, refused, slowest] = [0, 0, 0];
  for (let number = 1; number <= count; number++) {
    const { name, bytes: original } = random.pick(samples);
    const bytes = reader.inside ? reader.inside(original, change) : change(original);
    log.begin(`${reader.name}, mutation ${number}`);
    const start = performance.now();
    try {
      try {
        await reader.use(fileOf(name, bytes));
        accepted++;
      } catch (error) {
        expectClearRefusal(error, bytes, name);
        refused++;
      }
    } catch (error) {
      const kind = String(error)
        .replace(/\d+|".*"/g, '')
        .slice(0, 40);
      if (kinds.has(kind)) continue;
      kinds.add(kind);
      const kept = `${EVIDENCE}/${reader.name.replaceAll(' ', '-')}-${number}${extname(name)}`;
      mkdirSync(EVIDENCE, { recursive: true });
      writeFileSync(kept, bytes);
      log.fault(`${kept}: ${describeError(error)}`);
    }
    slowest = Math.max(slowest, performance.now() - start);
  }
  log.say(
    `${reader.name}: ${grouped(accepted)} used and ${grouped(refused)} refused, the slowest in ${Math.ceil(slowest)} ms`,
  );
}

export default (async ({ seed, share, only }, log) => {
  for (const reader of READERS) {
    if (reader.name.includes(only)) await tryReader(reader, Math.ceil(MUTATIONS * share), seed, log);
  }
}) satisfies Trial;
