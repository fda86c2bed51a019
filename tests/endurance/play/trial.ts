import { type Game, Random, type Replay } from 'tamaya';
import { solve } from 'tamaya/autopilot';
import { decodeReplay } from 'tamaya/replay';
import { CATALOGUE } from '../../../games/catalogue.ts';
import { describeError, grouped, type Trial } from '../trial.ts';
import { LAWS } from './laws.ts';
import { Soak } from './soak.ts';

/** Bundled with the rules, so that a long run does not mind if the checkout changes under it. */
const DEMOS = import.meta.glob<string>('/games/*/demo.replay', {
  eager: true,
  query: '?url&inline',
  import: 'default',
});

const TICKS = 10_000_000;
/** Enough for a whole campaign of Swarm on continues. */
const LONGEST_RUN_TICKS = 100_000;
const FEWEST_RUNS = 8;
const MAX_FAULTS_A_GAME = 5;

function clearsOf(game: Game): Replay[] {
  const demo = DEMOS[`/games/${game.id}/demo.replay`];
  if (demo) return [decodeReplay(Buffer.from(demo.split(',')[1]!, 'base64'), game)];
  return LAWS[game.id]?.mustSee?.includes('won') ? [solve(game).replay] : [];
}

const weightOf = (id: string): number => LAWS[id]?.weight ?? 1;

export default (async ({ seed, share, only }, log) => {
  const totalWeight = [...CATALOGUE.keys()].reduce((sum, id) => sum + weightOf(id), 0);
  for (const [id, load] of CATALOGUE) {
    if (!id.includes(only)) continue;
    const game = await load();
    const soak = new Soak(game, LAWS[id], clearsOf(game));
    const goal = Math.ceil((TICKS * share * weightOf(id)) / totalWeight);
    const seeds = new Random(seed);
    let [runs, faults] = [0, 0];
    while (soak.ticks < goal && faults < MAX_FAULTS_A_GAME) {
      const run = `${id}, run ${++runs}`;
      log.begin(run);
      try {
        soak.run(seeds.integer(0, 0xffffffff), Math.min(LONGEST_RUN_TICKS, Math.ceil(goal / FEWEST_RUNS)));
      } catch (error) {
        faults++;
        const { tick, options } = soak.session;
        log.fault(`${run}, tick ${tick}, ${JSON.stringify(options)}: ${describeError(error)}`);
      }
    }
    const wanted = LAWS[id]?.mustSee ?? [];
    const missed = wanted.filter((sight) => !soak.seen.has(sight));
    const reach = wanted.length > 0 ? `, reaching ${wanted.length - missed.length} of ${wanted.length} landmarks` : '';
    log.say(`${id}: ${grouped(soak.ticks)} ticks in ${grouped(runs)} runs${reach}`);
    if (share === 1 && missed.length > 0) log.fault(`${id} never reached: ${missed.join(', ')}`);
  }
}) satisfies Trial;
