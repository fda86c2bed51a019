// `npm run replays [GAME...]` records the golden and demo replays again, after a deliberate change to the rules.
import { CATALOGUE } from '../games/catalogue.ts';
import { solve } from '../src/autopilot/solve.ts';
import { writeOutput } from '../src/cli/files.ts';
import { describeSummary } from '../src/cli/output.ts';
import type { Game } from '../src/game/game.ts';
import { encodeReplay } from '../src/replay/codec.ts';
import { input } from '../src/sim/input.ts';
import { Random } from '../src/sim/random.ts';
import { type Replay, Session } from '../src/sim/session.ts';
import type { Start } from '../src/sim/simulation.ts';

/** The games that have a demo, and the run that shows each at its best. */
const DEMOS: Readonly<Record<string, Start>> = { cavern: {}, swarm: { options: { stage: 1 } } };
const CARELESS_SECONDS = 60;

/** Plays on from the session's present tick with random buttons and drags, which soon costs lives. */
function playCarelessly(session: Session): Replay {
  const random = new Random(1);
  const anyInput = (): number => random.integer(0, 127) | input([], random.between(-1, 1), random.between(-1, 1));
  let held: [number, number] = [0, 0];
  for (let ticks = CARELESS_SECONDS * session.ticksPerSecond; ticks > 0; ticks--) {
    if (random.chance(0.1)) held = [anyInput(), anyInput()];
    session.advance(...held);
  }
  return session.toReplay();
}

function save(path: string, replay: Replay): void {
  writeOutput(path, encodeReplay(replay));
  console.log(`${path}: ${describeSummary(replay.result)}`);
}

/** The autopilot's run reaches the end of a game, and the careless one covers deaths and odd inputs. */
function record(game: Game): void {
  const demo = DEMOS[game.id];
  save(`tests/replays/${game.id}.replay`, playCarelessly(new Session(game)));
  if (!game.autopilot) return;
  const { solved, replay } = solve(game, { ...demo, human: true });
  if (!solved) throw new Error(`The autopilot found no route through ${game.id}.`);
  save(demo ? `games/${game.id}/demo.replay` : `tests/replays/${game.id}-won.replay`, replay);
}

const named = process.argv.slice(2);
for (const [id, load] of CATALOGUE) if (named.length === 0 || named.includes(id)) record(await load());
