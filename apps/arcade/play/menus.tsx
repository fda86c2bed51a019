import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Play } from 'tamaya/browser';
import { CABINETS } from '../games/cabinets.ts';
import { titleOf } from '../games/words.ts';
import { SettingsPanels } from '../settings/panels.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { Launch, MenuName } from './launch.ts';
import { NewGame, SpeedChoice } from './new-game.tsx';
import type { Attempt } from './prepare.ts';
import { usePlayWords } from './words.ts';

interface MenusProps {
  play: Play;
  attempt: Attempt;
  menu: MenuName;
  setMenu(menu: MenuName | undefined): void;
  begin(launch: Launch): void;
  retry(): void;
}

/** The dialog over a stopped game. */
export function Menus({ play, attempt, menu, setMenu, begin, retry }: MenusProps): VNode {
  const words = usePlayWords();
  const { game, phase, session } = play;
  const [speed, setSpeed] = useState(attempt.launch.practiceSpeed);
  const changeSpeed = (next: number): void => {
    // The launch holds it for a retry, and for the note of the run.
    play.speed = attempt.launch.practiceSpeed = next;
    setSpeed(next);
  };
  const close = (): void => setMenu(undefined);
  const resume = (): void => {
    close();
    play.resume();
  };
  const item = (label: string, onClick: () => void, primary = false): VNode => (
    <button type="button" class={primary ? 'button primary' : 'button'} onClick={onClick}>
      {label}
    </button>
  );

  if (menu !== 'main') {
    return (
      <Dialog key={menu} title={words[menu]} wide onClose={close}>
        {menu === 'settings' ? (
          <SettingsPanels />
        ) : (
          <NewGame game={game} isPractice={menu === 'practice'} begin={begin} />
        )}
      </Dialog>
    );
  }
  const isPaused = phase === 'paused';
  return (
    <Dialog key={menu} title={isPaused ? words.paused : titleOf(game.id)} onClose={isPaused ? resume : close}>
      <div class="main-menu">
        {attempt.resumed?.tick === session.tick && <p>{words.welcomeBack}</p>}
        {phase === 'ended' ? item(words.retry, retry, true) : item(isPaused ? words.resume : words.start, resume, true)}
        {isPaused && item(words.restart, retry)}
        {speed && <SpeedChoice value={speed} onChange={changeSpeed} />}
        {CABINETS.get(game.id)?.menus.map((name) => item(words[name], () => setMenu(name)))}
        {item(words.settings, () => setMenu('settings'))}
        {phase !== 'title' && item(words.titleScreen, () => begin({ begin: 'title' }))}
        <a class="button" href="#/">
          {words.leave}
        </a>
      </div>
    </Dialog>
  );
}
