// `npm run pictures` draws the README's GIFs from the demo replays, and the pattern gallery.
import { execFileSync } from 'node:child_process';

/** A scrolling, textured frame takes about 35 KB, so Swarm's clip is brief and has fewer frames. */
const CLIPS = { cavern: '--from 600 --to 960', swarm: '--from 7270 --to 7510 --fps 20' };

for (const [id, flags] of Object.entries(CLIPS)) {
  const render = ['render', `games/${id}/demo.replay`, '--out', `docs/pictures/${id}.gif`, ...flags.split(' ')];
  execFileSync(process.execPath, ['scripts/tamaya.mjs', ...render], { stdio: 'inherit' });
}

const course = ['render', 'games/cavern/content/course.cavern', '--out', 'docs/pictures/cavern-course.png'];
execFileSync(process.execPath, ['scripts/tamaya.mjs', ...course], { stdio: 'inherit' });

const starter = ['templates/starter', '.cache/starter.replay'] as const;
const grid = ['--game', starter[0], '--out', 'docs/making.png', ...'--from 1110 --to 2810 --every 850'.split(' ')];
for (const words of [
  ['solve', starter[0], '--human', '--record', starter[1]],
  ['render', starter[1], ...grid],
]) {
  execFileSync(process.execPath, ['scripts/tamaya.mjs', ...words], { stdio: 'inherit' });
}

await import('./draw-gallery.ts');
