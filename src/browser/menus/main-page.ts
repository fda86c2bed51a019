import { controlsPage } from './controls-page.ts';
import type { Page } from './page.ts';
import { scoresPage } from './scores-page.ts';
import { settingsPage } from './settings-page.ts';
import { button, choice } from './widgets.ts';

/** A choice of the game's options. They take effect in a new run, so a paused one is safe until Start. */
const newGamePage: Page = ({ play }) => {
  const options = { ...play.session.options };
  const choices = Object.entries(play.game.options ?? {}).map(([name, values]) =>
    choice(name, values, options[name]!, (value) => {
      options[name] = value;
    }),
  );
  return { title: 'New game', body: [...choices, button('Start', () => play.start({ options }))] };
};

export const mainPage: Page = ({ play, open }) => {
  const { game, phase } = play;
  const body = [
    phase === 'ended'
      ? button('Play again', () => play.start())
      : button(phase === 'title' ? 'Play' : 'Resume', () => play.resume()),
    phase === 'paused' && button('Restart', () => play.start()),
    Object.keys(game.options ?? {}).length > 0 && button('New game…', () => open(newGamePage)),
    button('Scores and replays', () => open(scoresPage)),
    button('Controls', () => open(controlsPage(0))),
    button('Settings', () => open(settingsPage)),
    button('Title screen', () => play.start({}, 'title')),
  ];
  return { title: phase === 'paused' ? 'Paused' : (game.title ?? game.id), body: body.filter((item) => !!item) };
};
