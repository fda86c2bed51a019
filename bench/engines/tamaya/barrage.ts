import { mount } from 'tamaya/browser';
import { type BarrageState, barrageGame } from '../../../apps/arcade/barrage/game.ts';
import { nextTask, offer, runFrame } from '../driver.ts';

offer(async (scene, renderer) => {
  const play = mount(barrageGame(scene), document.body, { renderer });
  do {
    runFrame();
    await nextTask();
  } while (play.renderer !== renderer);
  // The countdown would only make the benchmark longer.
  play.phase = 'playing';
  return () => {
    if (play.renderer !== renderer) throw new Error(`The ${renderer} back end gave up.`);
    return { ticks: play.session.tick, hits: (play.session.state as BarrageState).hits };
  };
});
