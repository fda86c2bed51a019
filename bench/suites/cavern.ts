import { TUNING } from '../../games/cavern/content/tuning.ts';
import cavern from '../../games/cavern/game.ts';
import type { Source } from '../../games/cavern/rules/prepare.ts';
import { loadCourse } from '../../games/cavern/stage/load.ts';
import { readStage } from '../../games/cavern/stage/read.ts';
import { writeStage } from '../../games/cavern/stage/write.ts';
import { solve } from '../../src/autopilot/solve.ts';
import type { Game } from '../../src/game/game.ts';
import { Painter } from '../../src/game/painter.ts';
import { SoftwareRenderer } from '../../src/gfx/software.ts';
import { type Replay, Session } from '../../src/sim/session.ts';
import { medianMilliseconds, milliseconds, percentile, type Suite } from '../suite.ts';

const game = cavern as Game;

/** The built-in course with nine more copies of it after the point where the measured run ends. */
function tenTimesAsLong({ tuning, stage: text }: Source): Source {
  const { sections } = readStage({ name: 'course', text });
  return { tuning, stage: writeStage({ sections: Array.from({ length: 10 }, () => sections).flat() }) };
}

function microsecondsPerTick(replay: Replay): number {
  const play = (): void => new Session(game, replay).seek(replay.result.tick);
  return (medianMilliseconds(play, 9) * 1000) / replay.result.tick;
}

/** Every frame of a first flight, so the times include painting each strip of scenery as it comes into view. */
function frameMilliseconds(replay: Replay, ticks: number): number[] {
  const run = new Session(game, replay);
  const painter = new Painter(game);
  const renderer = new SoftwareRenderer(painter.width, painter.height);
  return Array.from({ length: ticks }, (_, tick) => {
    run.seek(tick);
    return milliseconds(() => {
      painter.paint(run);
      renderer.render(painter.list);
    });
  });
}

export default (({ quick }) => {
  const { replay } = solve(game, { human: true });
  const long = tenTimesAsLong(cavern.content!);
  const frames = frameMilliseconds(replay, quick ? 300 : replay.result.tick);
  const load = medianMilliseconds(() => loadCourse({ name: 'long', text: long.stage }, TUNING));
  return [
    { name: 'headless tick', value: microsecondsPerTick(replay), unit: 'µs' },
    { name: 'headless tick, stage 10× as long', value: microsecondsPerTick({ ...replay, content: long }), unit: 'µs' },
    { name: 'load a stage 10× as long', value: load, unit: 'ms' },
    { name: 'software frame, median', value: percentile(frames, 0.5), unit: 'ms' },
    { name: 'software frame, 99th percentile', value: percentile(frames, 0.99), unit: 'ms' },
    { name: 'software frame, slowest after the first', value: percentile(frames.slice(1), 1), unit: 'ms' },
  ];
}) satisfies Suite;
