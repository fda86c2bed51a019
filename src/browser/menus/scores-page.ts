import { decodeReplay } from '../../replay/codec.ts';
import type { Replay } from '../../sim/session.ts';
import { formatTime } from '../format-time.ts';
import type { Page } from './page.ts';
import { theatrePage } from './theatre-page.ts';
import { button, element, row } from './widgets.ts';

export const scoresPage: Page = ({ play, keeper, open }, signal) => {
  const { game, session } = play;
  const { saves, lastRun } = keeper;
  const alert = element('p', { role: 'alert' });
  const show = async (find: () => Replay | Promise<Replay>): Promise<void> => {
    try {
      const replay = await find();
      if (!signal.aborted) open(theatrePage(replay));
    } catch (error) {
      alert.textContent = (error as Error).message;
      alert.scrollIntoView({ block: 'nearest' });
    }
  };
  const stored = async (key: string): Promise<Replay> => {
    const bytes = await saves.replay(key);
    if (!bytes) throw new Error('The replay of that run was not saved.');
    return decodeReplay(bytes, game);
  };
  const picker = element('input', { type: 'file', accept: '.replay' });
  picker.onchange = () => {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) void show(async () => decodeReplay(new Uint8Array(await file.arrayBuffer()), game, file.name));
  };

  const scores = saves.scores(session.options).map(([key, { score, tick, won, date }], rank) => {
    const day = new Date(date).toLocaleDateString(undefined, { month: 'short', day: 'numeric' });
    return row(
      element('span', {}, `${rank + 1}. ${score}${won ? ' ★' : ''}`),
      element('span', { className: 'dim' }, `${formatTime(tick / session.ticksPerSecond)}  ${day} `),
      button('Watch', () => show(() => stored(key))),
    );
  });
  const options = Object.entries(session.options).map(([name, value]) => `${name}: ${value}`);
  const recent = session.tick > 0 ? session : lastRun;
  const body = [
    element('p', {}, options.join(', ')),
    ...(scores.length > 0 ? scores : [element('p', {}, 'No scores yet.')]),
    ...(recent ? [button('Watch the latest run', () => show(() => recent.toReplay()))] : []),
    button('Open a replay file…', () => picker.click()),
    alert,
  ];
  return { title: 'Best scores', className: 'wide', body };
};
