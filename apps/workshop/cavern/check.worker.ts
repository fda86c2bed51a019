import { type Point, type Replay, Session } from 'tamaya';
import { solveInSteps } from 'tamaya/autopilot';
import cavern from '../../../games/cavern/game.ts';
import { fuelLevel } from '../../../games/cavern/rules/fuel.ts';
import type { Source } from '../../../games/cavern/rules/prepare.ts';

/** A place that the ship passed, in world pixels, and its fuel there from 0 to 1. */
export interface Waypoint extends Point {
  fuel: number;
}

/** What the worker posts: its progress, several times a second, and then a verdict. */
export type Report =
  | { verdict: 'searching'; reached: number; effort: number }
  | { verdict: 'cleared' | 'blocked' | 'dry' | 'baseStands'; route: Waypoint[]; seconds: number }
  | { verdict: 'failed' };

const REPORT_EVERY_MS = 80;
const TICKS_PER_WAYPOINT = 4;

function judge(replay: Replay<Source>, solved: boolean): Report {
  const session = new Session(cavern, replay);
  const { content } = session;
  const { width, sections } = content.course;
  const route: Waypoint[] = [];
  const note = (): unknown =>
    route.push({ x: session.state.ship.x, y: session.state.ship.y, fuel: fuelLevel(session.state, content) });
  note();
  while (session.tick < session.length && session.outcome === 'playing') {
    session.seek(session.tick + TICKS_PER_WAYPOINT);
    note();
  }
  const { x, fuel } = route.at(-1)!;
  const verdict = solved
    ? 'cleared'
    : x > width + sections.at(-1)!.width
      ? 'baseStands'
      : fuel === 0
        ? 'dry'
        : 'blocked';
  return { verdict, route, seconds: Math.round(session.tick / session.ticksPerSecond) };
}

addEventListener('message', ({ data: content }: MessageEvent<Source>) => {
  const length = new Session(cavern, { content }).content.course.width / content.tuning.scrollSpeed;
  const steps = solveInSteps(cavern, { content });
  let reportedAt = 0;
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    if (performance.now() < reportedAt + REPORT_EVERY_MS) continue;
    reportedAt = performance.now();
    const { tick, simulated, budget } = step.value;
    postMessage({
      verdict: 'searching',
      reached: Math.min(tick / length, 1),
      effort: simulated / budget,
    } satisfies Report);
  }
  postMessage(judge(step.value.replay, step.value.solved));
});
