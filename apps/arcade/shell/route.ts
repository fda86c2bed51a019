import { Watched } from './watched.ts';

const parse = (): readonly string[] => location.hash.replace(/^#\/?/, '').replace(/\?.*/, '').split('/');

/** The parts of the address after `#/` and before any `?`, such as `['play', 'cavern']`. */
export const route = new Watched(parse());

addEventListener('hashchange', () => {
  route.value = parse();
});

/** Goes to a page, given as in `play/cavern`. */
export function go(path: string): void {
  location.hash = `#/${path}`;
}
