// `npm run pictures` draws the README's GIFs from the demo replays.
import { execFileSync } from 'node:child_process';

/** The ticks of each demo to show. */
const CLIPS = { cavern: [600, 1080], swarm: [1500, 1860] };

for (const [id, [from, to]] of Object.entries(CLIPS)) {
  const render = ['render', `games/${id}/demo.replay`, '--out', `docs/pictures/${id}.gif`];
  execFileSync(process.execPath, ['scripts/tamaya.mjs', ...render, `--from=${from}`, `--to=${to}`], {
    stdio: 'inherit',
  });
}
