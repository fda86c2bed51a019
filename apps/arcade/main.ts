import { mount, type Play, showError } from 'tamaya/browser';
import { CATALOGUE } from '../../games/catalogue.ts';

const main = document.querySelector('main')!;
let play: Play | undefined;

async function route(): Promise<void> {
  const { hash } = location;
  const load = CATALOGUE.get(hash.replace('#/play/', ''));
  play?.unmount();
  main.replaceChildren();
  if (load) {
    const game = await load();
    if (location.hash === hash) play = mount(game, main);
  } else {
    for (const id of CATALOGUE.keys()) {
      main.append(Object.assign(document.createElement('a'), { href: `#/play/${id}`, textContent: id }));
    }
  }
}

const show = (): Promise<unknown> => route().catch((error) => showError(main, error));
addEventListener('hashchange', show);
void show();
