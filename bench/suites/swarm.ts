import game from '../../games/swarm/game.ts';
import clears from '../../games/swarm/proofs/clears.json';
import { bulletsOnScreen, unpack } from '../../games/swarm/proofs/proofs.ts';
import { Painter } from '../../src/game/painter.ts';
import { SoftwareRenderer } from '../../src/gfx/software.ts';
import { Session } from '../../src/sim/session.ts';
import { medianMilliseconds, milliseconds, percentile, type Suite } from '../suite.ts';

/** Plays the stored clear of the last stage on Hard, and times every frame from the last boss's entry to the end. */
export default (({ quick }) => {
  const session = new Session(game, { options: { stage: 5, difficulty: 'hard' } });
  const painter = new Painter(game);
  const renderer = new SoftwareRenderer(game.screen.width, game.screen.height);
  const frames: number[] = [];
  const worked: number[] = [];
  const busiest: number[] = [];
  let mostBullets = 0;
  for (const held of unpack(clears['5 hard'])) {
    const { boss, phase } = session.state;
    const lastBoss = boss && phase === 'fight' && session.content.bosses[boss.plan]!.final;
    if (quick && !(lastBoss && boss.attack === boss.last)) {
      session.advance(held);
      continue;
    }
    const before = process.cpuUsage();
    const time = milliseconds(() => {
      session.advance(held);
      painter.paint(session);
      renderer.render(painter.list);
    });
    if (!lastBoss) continue;
    const { user, system } = process.cpuUsage(before);
    // The clock also counts other programs, and CPU time also counts other threads, so both err high.
    worked.push(Math.min(time, (user + system) / 1000));
    const bullets = bulletsOnScreen(session.state);
    frames.push(time);
    if (bullets > 1000) busiest.push(time);
    mostBullets = Math.max(mostBullets, bullets);
  }
  return [
    { name: 'last boss on Hard, tick and software drawing, median', value: percentile(frames, 0.5), unit: 'ms' },
    { name: 'last boss on Hard, tick and software drawing, p99', value: percentile(frames, 0.99), unit: 'ms' },
    { name: 'the same, without waits for a busy processor, p99', value: percentile(worked, 0.99), unit: 'ms' },
    { name: 'only frames with over 1,000 bullets, p99', value: percentile(busiest, 0.99), unit: 'ms' },
    { name: 'most bullets on screen', value: mostBullets, unit: 'bullets' },
    {
      name: 'reading all stages and patterns',
      value: medianMilliseconds(() => game.prepare!(game.content!)),
      unit: 'ms',
    },
  ];
}) satisfies Suite;
